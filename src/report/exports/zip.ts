import { deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";

/** A zip stores local time, so this is the same in every zone, and equal results give equal bytes. */
const FIXED_DATE = new Date(2000, 0, 1);
/** The same, as a zip's headers hold it. */
const FIXED_DOS_TIME = 0x2821_0000;

/** zlib is several times as fast as fflate's own compressor. It takes the file in one piece. */
class ZlibEntry extends ZipPassThrough {
  override compression = 8;
  override mtime = FIXED_DATE;

  protected override process(bytes: Uint8Array): void {
    this.ondata(null, deflateRawSync(bytes, { level: 1 }), true);
  }
}

/** Compresses each file as it comes, so that a large class's reports are never all in memory. */
export async function writeZip(files: AsyncIterable<readonly [path: string, bytes: Uint8Array]>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    // A copy, since zlib returns a slice of a larger buffer.
    chunks.push(Uint8Array.from(chunk));
  });
  for await (const [path, bytes] of files) {
    const entry = new ZlibEntry(path);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** Overwrites each file's date, in its own header and in the directory, of a zip that has no comments or extras. */
export function withFixedDates(zip: Buffer): Buffer {
  const end = zip.length - 22;
  for (let at = zip.readUInt32LE(end + 16); at < end; at += 46 + zip.readUInt16LE(at + 28)) {
    zip.writeUInt32LE(FIXED_DOS_TIME, at + 12);
    zip.writeUInt32LE(FIXED_DOS_TIME, zip.readUInt32LE(at + 42) + 10);
  }
  return zip;
}
