// Streams the XML parts of a zip archive.
import { crc32 } from "node:zlib";
import { decodeChunks, InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import { SaxesParser } from "saxes";
import yauzl from "yauzl";
import { MAX_FILE_SIZE, tooLarge } from "../sheet.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Callbacks for the elements of an XML part. Element names are passed without their namespace prefixes. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  /** Called at an element's end. `text` is its content, and is meaningful only if it has no child elements. */
  close?(name: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

export function notWorkbook(file: string, cause?: unknown): unknown {
  const explained = cause && explainFileError(cause, file);
  if (explained instanceof InputError && !/gzip/.test(explained.problem)) return explained;
  const remedy = "Open it in a spreadsheet program, and save it as .xlsx without a password.";
  return new InputError("this is not an .xlsx workbook, or it is damaged or encrypted.", { file, remedy, cause });
}

export class Archive {
  private constructor(
    readonly file: string,
    private readonly zip: yauzl.ZipFile,
    private readonly entries: ReadonlyMap<string, yauzl.Entry>,
  ) {}

  static async open(file: string): Promise<Archive> {
    let zip: yauzl.ZipFile | undefined;
    try {
      zip = await yauzl.openPromise(file, { autoClose: false });
      const entries = new Map<string, yauzl.Entry>();
      let size = 0;
      for await (const entry of zip.eachEntry()) {
        entries.set(entry.fileName.toLowerCase(), entry);
        size += entry.uncompressedSize;
      }
      // The declared sizes can be trusted, since yauzl fails on an entry that exceeds its own.
      if (size > MAX_FILE_SIZE) throw tooLarge(file);
      return new Archive(file, zip, entries);
    } catch (error) {
      zip?.close();
      throw notWorkbook(file, error);
    }
  }

  /**
   * Passes an XML part's elements to `visitor`, and yields after each chunk so that the caller can take the results.
   */
  async *stream(part: string, visitor: XmlVisitor): AsyncGenerator<void> {
    const entry = this.entries.get(part.toLowerCase());
    if (!entry) throw notWorkbook(this.file);
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = "";
    const append = (more: string) => {
      text += more;
    };
    parser.on("text", append);
    parser.on("cdata", append);
    parser.on("opentag", ({ name, attributes }) => {
      text = "";
      visitor.open?.(localName(name), attributes);
    });
    parser.on("closetag", ({ name }) => visitor.close?.(localName(name), text));
    try {
      for await (const chunk of decodeChunks(this.#bytesOf(entry), this.file)) {
        parser.write(chunk);
        yield;
      }
      parser.close();
    } catch (error) {
      throw notWorkbook(this.file, error);
    }
  }

  async visit(part: string, visitor: XmlVisitor): Promise<void> {
    for await (const _ of this.stream(part, visitor));
  }

  /** Streams an entry's bytes and verifies its CRC, which yauzl does not do. */
  async *#bytesOf(entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
    let checksum = 0;
    for await (const bytes of await this.zip.openReadStreamPromise(entry)) {
      checksum = crc32(bytes, checksum);
      yield bytes;
    }
    if (checksum !== entry.crc32) throw notWorkbook(this.file);
  }

  close(): void {
    this.zip.close();
  }
}
