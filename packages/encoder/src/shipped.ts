// The browser version of the `#shipped` import, which fetches the bundled encoder. Bundlers such as Vite and webpack
// copy the file that a `new URL(…, import.meta.url)` names.
import { InputError } from "@espalier/io";

export async function readShipped(): Promise<Uint8Array> {
  try {
    const response = await fetch(new URL("../models/english.safetensors", import.meta.url));
    if (!response.ok) throw new Error(`status ${response.status} from ${response.url}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new InputError(`the English encoder could not be fetched (${(error as Error).message}).`, {
      remedy: "Serve @espalier/encoder/models/english.safetensors, or load it yourself and pass it as `encoder`.",
    });
  }
}
