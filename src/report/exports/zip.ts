import { unzipSync, Zip, ZipDeflate } from "fflate";

/** A zip stores local time, so this is the same in every zone, and equal results give equal bytes. */
const FIXED_DATE = new Date(2000, 0, 1, 12);

type ZipFile = readonly [path: string, bytes: Uint8Array];

/** Compresses each file as it comes, so that a large class's reports are never all in memory. */
export async function writeZip(files: AsyncIterable<ZipFile> | Iterable<ZipFile>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [path, bytes] of files) {
    const entry = Object.assign(new ZipDeflate(path, { level: 3 }), { mtime: FIXED_DATE });
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

export function withFixedDates(zip: Uint8Array): Promise<Uint8Array> {
  return writeZip(Object.entries(unzipSync(zip)));
}
