// What `#shipped` is in a browser. Bundlers such as Vite and webpack copy the file that this kind of URL names.
import { InputError } from "@espalier/io";

export async function readShipped(): Promise<Uint8Array> {
  const url = new URL("../models/english.safetensors", import.meta.url);
  const response = await fetch(url);
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  throw new InputError(`the English encoder could not be fetched (status ${response.status}).`, {
    file: url.href,
    remedy: "Serve @espalier/encoder/models/english.safetensors there, or load it yourself and pass it as `encoder`.",
  });
}
