import { crc32, deflateRawSync } from "node:zlib";
import { type Entry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Zip, type ZipInputFile } from "fflate";

export type ZipFile = readonly [path: string, bytes: Uint8Array, unixMode?: number];

/** A zip stores local time, so this is the same in every zone, and equal results give equal bytes. */
const FIXED_DATE = new Date(2000, 0, 1);
const [DEFLATE, UNIX, REGULAR_FILE] = [8, 3, 0o100000];

/**
 * Compresses each file as it comes, so that a large class's reports are never all in memory.
 * fflate only frames what zlib has deflated. zip.js would set up several streams for each file, which is far slower.
 */
export async function writeZip(files: Iterable<ZipFile> | AsyncIterable<ZipFile>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [filename, bytes, unixMode = 0o644] of files) {
    const entry: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATE,
      mtime: FIXED_DATE,
      os: UNIX,
      attrs: (REGULAR_FILE | unixMode) << 16,
    };
    zip.add(entry);
    // A copy, since zlib returns a slice of a larger buffer.
    entry.ondata!(null, new Uint8Array(deflateRawSync(bytes, { level: 1 })), true);
  }
  zip.end();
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
