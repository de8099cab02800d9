import { crc32, deflateRawSync } from "node:zlib";
import { type Entry, Uint8ArrayReader, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

export type ZipFile = readonly [path: string, bytes: Uint8Array, unixMode?: number];

/** A zip stores local time, so this is the same in every zone, and equal results give equal bytes. */
const FIXED_DATE = { lastModDate: new Date(2000, 0, 1), extendedTimestamp: false };
/** zlib compresses each file in one piece, which is faster than the streams of zip.js. */
const ALREADY_DEFLATED = { passThrough: true, compressionMethod: 8, dataDescriptor: false, useWebWorkers: false };

/** Compresses each file as it comes, so that a large class's reports are never all in memory. */
export async function writeZip(files: Iterable<ZipFile> | AsyncIterable<ZipFile>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const output = new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) });
  const zip = new ZipWriter(output, { ...FIXED_DATE, ...ALREADY_DEFLATED });
  for await (const [path, bytes, unixMode = 0o644] of files) {
    // A copy, since zlib returns a slice of a larger buffer.
    const deflated = new Uint8Array(deflateRawSync(bytes, { level: 1 }));
    await zip.add(path, new Uint8ArrayReader(deflated), {
      uncompressedSize: bytes.length,
      crc32: crc32(bytes),
      unixMode,
    });
  }
  await zip.close();
  return Buffer.concat(chunks);
}

/** Tolerant, since zip.js otherwise refuses what the xlsx writer makes. */
export function listZip(zip: Uint8Array): Promise<Entry[]> {
  return new ZipReader(new Uint8ArrayReader(new Uint8Array(zip)), {
    useWebWorkers: false,
    strictness: "tolerant",
  }).getEntries();
}

/** The same files, without the dates that another library gave them. */
export async function withFixedDates(zip: Uint8Array): Promise<Uint8Array> {
  const files = (await listZip(zip)).filter((entry) => !entry.directory);
  return writeZip(
    await Promise.all(
      files.map(async (file): Promise<ZipFile> => [file.filename, new Uint8Array(await file.arrayBuffer())]),
    ),
  );
}
