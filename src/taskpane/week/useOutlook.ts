import { useCallback, useState } from "react";
import { inWorker } from "../worker/client";
import { useAnswer } from "../worker/useAnswer";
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
  const [reading, setReading] = useState<{ week: Week; share: number }>();
  const ask = useCallback(
    (asked: Week) =>
      inWorker((jobs, remote) =>
        jobs.outlookOf(
          asked,
          remote((share) => setReading({ week: asked, share })),
        ),
      ),
    [],
  );
  const last = useAnswer(week, ask);
  return {
    outlook: last?.answer,
    isCurrent: last?.question === week,
    share: reading?.week === week ? reading.share : undefined,
  };
}
