import type { Node } from "../tree.ts";
export async function sevenZipEntries(_bytes: Uint8Array, _name: string, _shown: string): Promise<Node[]> {
  throw new Error("only zip archives are read");
}
