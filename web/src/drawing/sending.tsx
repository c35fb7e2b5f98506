// Something to send to someone else: as a link, a QR code or a file.
import { encode } from "uqr";
import type { Parcel } from "../generated/protocol";
import { link } from "../routes";
import { copy, saveAs } from "../saving";

/** A phone can't make out a denser code on another's screen. */
const MOST_IN_A_CODE = 1800;

function Code({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

/** `page` is where the link leads. All of it is in the fragment, which no server is sent. */
export function Sending({ parcel, page, code }: { parcel: Parcel; page: string; code?: boolean }) {
  const address = parcel.link && new URL(link(page, parcel.link), location.href).href;
  return (
    <div class="stack">
      {address ? (
        <>
          <input class="address" type="text" readOnly aria-label="The link" value={address} />
          <button class="primary" onClick={() => void copy(address, "The link")}>
            Copy the link
          </button>
        </>
      ) : (
        <p>It is too large for a link. Send the file, which opens under You, Files.</p>
      )}
      <button onClick={() => saveAs(parcel.file_name, parcel.text)}>Save as a file</button>
      {code &&
        address &&
        (address.length <= MOST_IN_A_CODE ? (
          <Code text={address} />
        ) : (
          <p class="dim">It is too large for a QR code.</p>
        ))}
    </div>
  );
}
