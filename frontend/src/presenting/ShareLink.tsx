import "./share.css";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { encode } from "uqr";
import { Button } from "@/controls/Button";
import { Loading } from "@/controls/states";
import { formatCount } from "@/text/format";
import { fetchRoom, isLocal, sharedLink } from "./room";

/** The largest code that there is holds this many bytes. */
const MOST_BYTES = 2953;
/** With more modules a side than this, the code is drawn larger. */
const DENSE_MODULES = 70;

function Code({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      className="share-code"
      data-dense={size > DENSE_MODULES}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code"
    >
      <path d={modules.join("")} />
    </svg>
  );
}

/** A link as a QR code and as text, at an address that the room can reach if there is one. */
export default function ShareLink({ url }: { url: string }): ReactNode {
  const room = useQuery({ queryKey: ["room"], queryFn: fetchRoom, enabled: isLocal(new URL(url)) });
  const [copied, setCopied] = useState<string>();
  if (room.isLoading) return <Loading>Finding the room’s address</Loading>;
  const link = sharedLink(url, room.data);
  const fitsCode = link.href.length <= MOST_BYTES;
  const carriesLesson = link.hash.includes("lesson=");
  const copy = () => navigator.clipboard.writeText(link.href).then(() => setCopied(link.href));

  return (
    <>
      {fitsCode && <Code text={link.href} />}
      {!fitsCode && (
        <p>
          This link has {formatCount(link.href.length)} characters, and a QR code holds{" "}
          {formatCount(MOST_BYTES)}.
          {carriesLesson && " A lesson that is published on a site has a short link."}
        </p>
      )}
      <div className="share-link">
        <input
          className="input mono"
          aria-label="Link"
          readOnly
          value={link.href}
          onFocus={(event) => event.target.select()}
        />
        {navigator.clipboard && (
          <Button onClick={copy}>{copied === link.href ? "Copied" : "Copy"}</Button>
        )}
      </div>
      {isLocal(link) ? (
        <p className="note" role="note">
          <b className="bad">This link works on this computer only.</b> To let a room in, start with{" "}
          <code>chainlab serve --classroom</code>.
        </p>
      ) : (
        <p className="note" role="note">
          {fitsCode ? "Scan it" : "Copy it"}
          {!carriesLesson && (
            <>
              , or go to <b>{link.host}</b>
            </>
          )}
          {room.data && " on the same network"}.
        </p>
      )}
    </>
  );
}
