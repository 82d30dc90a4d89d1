// The words that questions are built of, whatever they are about.
import { conjugate, PARTICLES, wordSet } from "./words.ts";

/** Words that shape a question. Only a table or column with exactly this name takes one for itself. */
export const STRUCTURE_WORDS: ReadonlySet<string> = new Set([
  ...PARTICLES,
  ...wordSet(`
  about above across after again all along alphabetical also among any are arrange ascending average be been before
  being below best between big both but called can combined common contain count descending did different display distinct
  do does each earliest either equal every ever except few fewer fewest find first frequency frequent get give greater
  greatest had hi high higher highest how i if including information into it its kind large larger largest last late latest
  least less list listed long low lower lowest many maximum me mean minimum more most much my named never new no none not
  number occurrence ok old once one only order ordered other out over overall please popular recent
  recorded result return same share shared show since single small smallest so some sort sorted sum tell than that
  their them there these they this those top total two under unique up use used value we were what when where which who
  whose without yes you`),
]);

/** Verbs that tie a thing to another without saying which column is meant: "cars made in Japan". */
const REGULAR = `
  accept achieve acquire add affiliate allocate appear apply approve arrange assign associate attach attend belong book
  carry charge claim classify collect come compete complete compose conduct connect consume correspond cover create
  deliver design develop direct earn employ engage enroll enter establish evaluate exist feature follow form found gain
  generate govern graduate handle happen hire host identify involve issue join launch link live locate maintain manage
  manufacture mention obtain occur offer open operate organize own participate perform place play possess post prepare
  present process produce provide publish purchase reach receive register relate release rent report represent require
  reside run score serve ship sign spend stay stop store study submit supply support train travel treat use visit work
  act adopt affect agree air allow announce answer appoint assemble award base bill borrow capture cause check
  class close commit confirm consider construct contribute cook credit declare defeat define describe
  distribute draft edit elect equip examine experience export fail fill file finish fit fund grant grade head help
  import include indicate inspect install introduce invest invite label last learn lease lift load log mark match measure
  move need nominate note observe originate pass pick plan prefer print promote raise rate record refer remain
  remove repair request reserve review save schedule select situate source specify sponsor staff stock
  suffer tag test track trade transfer turn view vote want watch`;

const IRREGULAR: Readonly<Record<string, string>> = Object.fromEntries(
  `bring brought, build built, buy bought, come come, do done, drive driven, fly flown, get got, give given, go gone,
  hold held, keep kept, lead led, make made, meet met, pay paid, run run, see seen, sell sold, send sent, speak spoken,
  spend spent, take taken, teach taught, win won, write written, become become, choose chosen, draw drawn,
  grow grown, know known, lie lain, put put, read read, set set, sing sung, stand stood, undergo undergone, wear worn`
    .split(/,\s+/)
    .map((pair) => pair.split(" ")),
);

/** These fit almost any two things, so the examples use them most. */
const PLAINEST = "associate belong hold include link make produce record register use".split(" ");

const VERBS = [...new Set([...wordSet(REGULAR), ...Object.keys(IRREGULAR)])];

export const LINKING_VERBS = [...VERBS, ...VERBS.map((_, at) => PLAINEST[at % PLAINEST.length])].map((verb) => {
  const forms = conjugate(verb);
  return { ...forms, past: IRREGULAR[verb] ?? forms.past };
});
