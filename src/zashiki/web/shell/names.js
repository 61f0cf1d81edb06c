/** Players' names as the page shows them, and the sentences whose grammar depends on who is meant. */

import { listed } from "./words.js";

/** @import {Seat} from "./api.js" */

export const NAME_LENGTH = 24;

/** The name that the service gives the only person at a table, if they give none. */
export const YOU = "You";
const PRONOUN = /^(you|me|i|we|us|they|them)$/i;

/** Each group starts with a Latin letter. The rest are digits and Latin, Cyrillic and Greek letters drawn like it. */
const LOOK_ALIKES = "aаαɑ bвβь cсϲ dԁ eеε gɡ hнηһ jјϳ kкκ li1|ıіιӏ mмμ nν o0оο pрρ qԛ sѕ tтτ vѵ wԝ xхχ yуυүγ zζ".split(
  " ",
);
const LATIN = new Map(LOOK_ALIKES.flatMap((group) => [...group].map((letter) => [letter, group[0]])));

/**
 * What is left of a name at a glance. Two names with the same outline can pass for each other.
 * @param {string} name
 */
function outline(name) {
  const letters = name.normalize("NFKD").replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, "");
  return Array.from(letters.toLowerCase(), (letter) => LATIN.get(letter) ?? letter)
    .join("")
    .replaceAll("rn", "m");
}

/** @param {string} name */
export const oneLine = (name) =>
  name
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/**
 * The name on one short line, without towers of accents. A record's names can be long and hold any characters.
 * @param {string} name
 */
function shortened(name) {
  const line = oneLine(name).replace(/(\p{M}{4})\p{M}+/gu, "$1");
  const letters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
  return letters.length > NAME_LENGTH ? `${letters.slice(0, NAME_LENGTH - 1).join("")}…` : letters.join("");
}

/**
 * Keeps right-to-left text from reordering the line around it, in an element or in a plain string.
 * @param {string} text
 */
export const isolated = (text) => (/[^\p{Script=Latin}\p{Script=Common}]/u.test(text) ? `\u2068${text}\u2069` : text);

/**
 * The names to show for a table's seats. Each can go into any sentence, label or element as it is.
 *
 * They are shortened and isolated, and look-alikes get their seat's number. "You" always means the reader: any other
 * name that is a pronoun is put in quotes. A free seat's name stays empty. Never send these back to the service.
 * @param {Seat[]} seats
 */
export function shownNames(seats) {
  const people = seats.filter(({ bot }) => !bot);
  const isReader = seats.map((seat) => seat.name === YOU && people.length === 1 && seat === people[0]);
  const names = seats.map(({ name }, seat) => {
    const short = shortened(name);
    if (name && !outline(short)) return `Player ${seat + 1}`;
    return PRONOUN.test(short) && !isReader[seat] ? `“${short}”` : isolated(short);
  });
  const shown = [...names];
  // A numbered name may in turn look like another player's, so this can take a pass for each seat.
  for (const _ of seats) {
    const outlines = shown.map(outline);
    for (const [seat, own] of outlines.entries()) {
      const isAlike = own && outlines.indexOf(own) !== outlines.lastIndexOf(own);
      if (isAlike && !isReader[seat]) shown[seat] = `${names[seat]}\u00a0(${seat + 1})`;
    }
  }
  return shown;
}

/**
 * A name as the service accepts it for a new seat. One that was pasted or came from a record may not be.
 * @param {string} name
 */
export const acceptedName = (name) => [...oneLine(name)].slice(0, NAME_LENGTH).join("");

/**
 * "Aiko wins", "You win", "Aiko and Ben share the win".
 * @param {number[]} winners
 * @param {string[]} names From `shownNames`.
 * @param {string} [prize] Such as "the match".
 */
export function verdict(winners, names, prize) {
  if (winners.length === 0) return "Not won this time";
  if (winners.length > 1) return `${listed(winners.map((seat) => names[seat]))} share ${prize ?? "the win"}`;
  const name = names[winners[0]];
  return [name, name === YOU ? "win" : "wins", prize].filter(Boolean).join(" ");
}

/**
 * "Your province", "Aiko’s province".
 * @param {string} name From `shownNames`.
 */
export function possessive(name) {
  return name === YOU ? "Your" : `${name}’s`;
}

/**
 * The name of a seat whose player has resigned and left a bot to play on.
 * @param {string} name As the service has it.
 */
export const botFor = (name) => `${possessive(name)} bot`;

/**
 * A name for the middle of a sentence: "taken by you", "taken by Aiko".
 * @param {string} name From `shownNames`.
 */
export function midSentence(name) {
  return name === YOU ? "you" : name;
}

/**
 * Whose move it is.
 * @param {number[]} toMove
 * @param {Seat[]} seats
 * @param {number | null} [own] At an online table, the reader's seat, or null for an onlooker.
 */
export function awaited(toMove, seats, own) {
  const names = shownNames(seats);
  const people = toMove.filter((seat) => !seats[seat].bot);
  if (people.length === 0) return toMove.length > 1 ? "The bots are thinking" : `${names[toMove[0]]} is thinking`;
  const alone = seats.filter((seat) => !seat.bot).length === 1;
  if (own === undefined ? alone : people.some((seat) => seat === own)) return "Your turn";
  return `${listed(people.map((seat) => names[seat]))} to play`;
}
