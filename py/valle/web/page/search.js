// MiniSearch, taught Spanish. It calls these functions for every word, too often for MicroPython.
import MiniSearch from "minisearch";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const FILLER = new Set(
  "a al con de del el en es la las lo los para por que se un una y".split(" "),
);
const EXTRACT = { before: 50, length: 170 };

const fold = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// One form for singular and plural: pesos → peso, errores → error, matriz and matrices → matric.
const stem = (word) =>
  fold(word)
    .replace(/(?<=...)s$/, "")
    .replace(/(?<=[aeiou][cdjlnr])e$/, "")
    .replace(/(?<=..)z$/, "c");

const tokenize = (text) => text.match(WORD) ?? [];

function meaningful(text) {
  const words = tokenize(text).filter((word) => !FILLER.has(fold(word)));
  return words.length ? words : tokenize(text);
}

const hits = (text, terms) =>
  [...text.matchAll(WORD)].filter(([word]) => terms.includes(stem(word)));

// The text cut so that every second piece is a word that matched.
function pieces(text, terms) {
  const cuts = [
    0,
    ...hits(text, terms).flatMap(({ 0: word, index }) => [index, index + word.length]),
  ];
  return cuts.map((cut, number) => text.slice(cut, cuts[number + 1]));
}

function extract({ title, terms: defined, text, code }, terms) {
  const inProse = hits(`${title} ${defined} ${text}`, terms).length > 0;
  const source = inProse ? text : code;
  const first =
    hits(title, terms).length === terms.length ? 0 : (hits(source, terms)[0]?.index ?? 0);
  const start = source.lastIndexOf(" ", first - EXTRACT.before) + 1;
  const end = source.indexOf(" ", start + EXTRACT.length);
  const cut =
    (start ? "… " : "") + (end < 0 ? source.slice(start) : `${source.slice(start, end)} …`);
  return { extract: pieces(cut, terms), isCode: !inProse };
}

export async function load(address) {
  const sections = await (await fetch(address)).json();
  const index = new MiniSearch({
    fields: ["title", "terms", "page", "text", "code"],
    tokenize,
    processTerm: stem,
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  const key = (text) => meaningful(text).map(stem).join(" ");
  const names = sections.map(({ address, page, title }) =>
    key(page ? title.split("(")[0] : address),
  );

  function find(query, most) {
    const asked = key(query);
    const options = {
      tokenize: meaningful,
      combineWith: "AND",
      prefix: (term) => term.length > 2,
      boost: { title: 5, terms: 4, page: 0.3, code: 0.7 },
      // First the lesson whose name starts so, then the section or entry that is called just so.
      boostDocument(id) {
        if (sections[id].page) return names[id] === asked ? 3 : 1;
        return names[id].startsWith(asked) ? 10 : 1;
      },
    };
    const exact = index.search(query, options);
    const found = exact.length ? exact : index.search(query, { ...options, fuzzy: 0.2 });
    const results = found.slice(0, most).map(({ id, terms }) => {
      const { address, page, title } = sections[id];
      return { address, page, title: pieces(title, terms), ...extract(sections[id], terms) };
    });
    return JSON.stringify({ total: found.length, approximate: !exact.length, results });
  }

  return { find };
}
