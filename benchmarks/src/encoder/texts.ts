/** Twelve tokens under BERT's English vocabulary, with the two boundaries. */
export const QUESTION = "which planet has the most moons in the system?";

const PARAGRAPH =
  "Titan is the largest moon of Saturn, and the only one known to have a dense atmosphere. Christiaan Huygens " +
  "discovered it in 1655, with a telescope that he had built with his brother. Its lakes hold methane and ethane. ";

export const LONG_TEXT = PARAGRAPH.repeat(5);

/** What tokenisers and encoders are apt to disagree on. */
export const VARIED_TEXTS = [
  QUESTION,
  "",
  "Don't close the blinds; it's 7:45pm & I'd like 3.5% more light!",
  "SELECT avg(unit_price) FROM orderItems WHERE id >= 10",
  "Où est le café le plus près de l'hôtel ? Ça coûte 5 €.",
  "Straße, Ångström, İstanbul, naïve, re\u0301sume\u0301",
  "Сколько спутников у Юпитера? ΠΟΣΟΥΣ δορυφόρους έχει ο Δίας;",
  "木星有多少颗卫星？土星の衛星はいくつですか。목성의 위성은 몇 개입니까?",
  "كم عدد أقمار المشتري؟ बृहस्पति के कितने चंद्रमा हैं?",
  "Lights on 💡 please 🙏🏽 👨‍👩‍👧 🇳🇴",
  "  tabs\tand\nbreaks,\u00a0no-break\u200bspaces,  “quotes” — ﬁne ＷＩＤＥ ½ ",
  `pneumonoultramicroscopicsilicovolcanoconiosis ${"ab".repeat(60)}`,
  LONG_TEXT,
  PARAGRAPH.repeat(8),
];
