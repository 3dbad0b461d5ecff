import { useId, useRef, useState, type ReactElement } from "react";
import { Button, Icon } from "../../ui";
import "./dropzone.css";
import { UPLOADS, type UploadKind } from "./files";
import { useFileTexts } from "./texts";

const TRAY = "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5";

interface DropZoneProps {
  kind: UploadKind;
  label: string;
  multiple?: boolean;
  busy?: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes files that are dropped on it or chosen in the browser's dialogue. */
export function DropZone({ kind, label, multiple, busy, onFiles }: DropZoneProps): ReactElement {
  const { t } = useFileTexts();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const { accept, megabytes } = UPLOADS[kind];

  function take(list: FileList | null): void {
    const files = [...(list ?? [])].slice(0, multiple ? undefined : 1);
    if (files.length > 0 && !busy) onFiles(files);
  }

  return (
    <div
      className={`drop-zone stack tight ${over ? "over" : ""}`}
      role="group"
      aria-labelledby={id}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files);
      }}
    >
      <Icon path={TRAY} />
      <strong id={id}>{label}</strong>
      <span className="muted small">{t.limits[kind](megabytes)}</span>
      <Button busy={busy} onClick={() => input.current!.click()}>
        {multiple ? t.chooseSeveral : t.choose}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          take(target.files);
          // Or else choosing the same file again, after correcting it, would be no change.
          target.value = "";
        }}
      />
    </div>
  );
}
