// Abbreviations that are common in table and column names, with their expansions.
import { wordSet } from "@espalier/text/word-classes";

export const ABBREVIATIONS: ReadonlyMap<string, readonly string[]> = new Map(
  `abbr abbreviation, abbrev abbreviation, acct account, addr address, amt amount, appt appointment, apt apartment,
  attr attribute, avg average, bal balance, bldg building, cd code, cnt count, cust customer, dept department,
  desc description, descr description, dest destination, dob date of birth, doc document, dst destination, dt date,
  emp employee, fname first name, freq frequency, govt government, grp group, hq headquarters, hr hour, hrs hours,
  ht height, img image, indep independence, lang language, lat latitude, len length, lname last name, lng longitude,
  loc location, lon longitude, max maximum, mfr manufacturer, mgr manager, min minimum, mname middle name,
  mpg miles per gallon, mph miles per hour, msg message, nbr number, nm name, no number, nr number, num number,
  org organization, orig original, pct percentage, pid id, pop population, pos position, prod product, pts points, pwd password,
  qty quantity, sal salary, src source, std standard, tel telephone, tot total, ts timestamp, txn transaction, uid id,
  usr user, val value, vol volume, wt weight, yr year, yrs years`
    .split(/,\s+/)
    .map((entry) => entry.split(" "))
    .map(([short, ...words]) => [short, words]),
);

/** Words in a table's name that say only that it is a table. */
export const TABLE_FILLERS = wordSet("tbl tb table list data info information ref dim fact master lookup lkp");

/** Words that are often joined to others with no separator, as in `firstname` and `makeid`. */
export const GLUED = wordSet(`
  id name code date type time number year count first last middle full start end user unit zip post birth home work total`);
