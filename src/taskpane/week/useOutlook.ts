import { useEffect, useState } from "react";
import { attemptQuietly } from "../attempt";
import { inWorker } from "../worker/client";
import type { Outlook, Week } from "../worker/week";

interface Watch {
  /** It stays on show while the next is worked out. */
  readonly outlook?: Outlook;
  readonly isCurrent: boolean;
  /** Of the files that are being read. */
  readonly share?: number;
}

/** The turn as it would be played, worked out again at each change. */
export function useOutlook(week: Week): Watch {
  const [last, setLast] = useState<{ week: Week; outlook: Outlook }>();
  const [reading, setReading] = useState<{ week: Week; share: number }>();
  useEffect(() => {
    let wanted = true;
    attemptQuietly(async () => {
      const progress = (share: number) => setReading({ week, share });
      const outlook = await inWorker((jobs, remote) => jobs.outlookOf(week, remote(progress)));
      if (wanted) setLast({ week, outlook });
    });
    return () => void (wanted = false);
  }, [week]);
  return {
    outlook: last?.outlook,
    isCurrent: last?.week === week,
    share: reading?.week === week ? reading.share : undefined,
  };
}
