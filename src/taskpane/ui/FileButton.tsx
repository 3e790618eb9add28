import { useRef } from "react";
import { Action } from "./Action";

interface Props {
  readonly label: string;
  /** As for `<input type="file">`. */
  readonly accept: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => unknown;
}

export function FileButton({ label, accept, multiple, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Action primary icon="open" onClick={() => input.current?.click()}>
        {label}
      </Action>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would go unheard.
          target.value = "";
        }}
      />
    </>
  );
}
