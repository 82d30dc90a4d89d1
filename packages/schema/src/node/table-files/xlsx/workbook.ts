// Reads the sheets of an .xlsx workbook. Existing libraries hold it all in memory, or read an error as an empty cell.
import { posix } from "node:path";
import type { Sheet } from "../sheet.ts";
import { Archive, type Attributes, notWorkbook } from "./archive.ts";
import { type NumberFormat, numberFormat } from "./number-format.ts";
import { RichText, readWorksheet } from "./worksheet.ts";

interface Relationship {
  readonly id?: string;
  /** The last segment of the relationship's type URL, such as `worksheet` or `styles`. */
  readonly type: string;
  readonly part: string;
}

const isTrue = (flag?: string) => flag === "1" || flag === "true";

/** Yields a workbook's sheets. Read each sheet's rows before asking for the next sheet. */
export async function* readWorkbook(file: string): AsyncGenerator<Sheet> {
  const archive = await Archive.open(file);
  try {
    const main = (await relationshipsOf(archive, "")).find(({ type }) => type === "officeDocument");
    if (!main) throw notWorkbook(file);
    const sheets: Attributes[] = [];
    let startsIn1904 = false;
    await archive.visit(main.part, {
      open(name, attributes) {
        if (name === "sheet") sheets.push(attributes);
        if (name === "workbookPr") startsIn1904 ||= isTrue(attributes.date1904);
      },
    });
    const related = await relationshipsOf(archive, main.part);
    const [strings, styles] = ["sharedStrings", "styles"].map((wanted) => related.find(({ type }) => type === wanted));
    const lookups = {
      strings: strings ? await readStrings(archive, strings.part) : [],
      formats: styles ? await readFormats(archive, styles.part) : [],
      startsIn1904,
    };
    for (const { name = "", state = "visible", ...others } of sheets) {
      const id = Object.entries(others).find(([key]) => key.endsWith(":id"))?.[1];
      const sheet = related.find((relationship) => relationship.id === id);
      if (!sheet) throw notWorkbook(file);
      if (sheet.type !== "worksheet") continue;
      yield { file, name, isHidden: state !== "visible", batches: readWorksheet(archive, sheet.part, lookups) };
    }
  } finally {
    archive.close();
  }
}

async function relationshipsOf(archive: Archive, source: string): Promise<Relationship[]> {
  const { dir, base } = posix.parse(source);
  const found: Relationship[] = [];
  await archive.visit(posix.join(dir, "_rels", `${base}.rels`), {
    open(_, { Id, Type, Target }) {
      if (Type && Target)
        found.push({ id: Id, type: posix.basename(Type), part: posix.resolve("/", dir, Target).slice(1) });
    },
  });
  return found;
}

async function readStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  const string = new RichText();
  await archive.visit(part, {
    close: (name, text) => (name === "si" ? strings.push(string.take()) : string.close(name, text)),
  });
  return strings;
}

async function readFormats(archive: Archive, part: string): Promise<NumberFormat[]> {
  const codes = new Map<string, string | undefined>();
  const formats: NumberFormat[] = [];
  let isInCellStyles = false;
  await archive.visit(part, {
    open(name, { numFmtId = "0", formatCode }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode);
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "xf" && isInCellStyles) formats.push(numberFormat(Number(numFmtId), codes.get(numFmtId)));
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  return formats;
}
