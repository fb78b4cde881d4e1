// The text side of inspect: quoting, display width, and fitting entries into lines.
const core = load('loop/core');

const UNSAFE = /[\0-\x1f\\\x7f-\x9f]|\p{Surrogate}/gu;
const SHORT_ESCAPES = { '\b': 'b', '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r', '\\': '\\' };
const NARROW = /[ -~\xa0-\xac\xae-\u02ff\u0391-\u03ce\u0400-\u0482\u1e00-\u1eff\ufffc]/g;
const WIDE = /[\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fa5\uac00-\ud7a3]/g;
const NODE10_LINE = 60;

function escapeCharacter(character) {
  if (SHORT_ESCAPES[character]) return `\\${SHORT_ESCAPES[character]}`;
  const hex = character.charCodeAt(0).toString(16).padStart(2, '0');
  if (!core.atLeast(hex.length > 2 ? 18 : 14, 0)) core.undecided('printing control characters');
  return hex.length > 2 ? `\\u${hex}` : `\\x${hex.toUpperCase()}`;
}

// Node picks the first kind of quote that the text does not hold.
function quote(text) {
  const body = text.replace(UNSAFE, escapeCharacter);
  if (text.includes("'") && core.atLeast(12, 0)) {
    if (!text.includes('"')) return `"${body}"`;
    if (!text.includes('`') && !text.includes('${')) return `\`${body}\``;
  }
  return `'${body.replaceAll("'", "\\'")}'`;
}

// The columns that the text takes in a terminal, for the scripts where that is beyond doubt.
function width(text) {
  const visible = text.replaceAll('\n', '');
  const others = visible.replace(NARROW, '');
  if (others.replace(WIDE, '') !== '' || (others !== '' && !core.atLeast(14, 0))) {
    core.undecided('aligning these characters in columns');
  }
  return visible.length + others.length;
}

// Arranges the short entries of a long list in rows, aiming at a block that looks square.
// Returns the entries as they are when that does not pay.
function rows(entries, { indent, lineLength, compact, numeric, lastIsNote }) {
  const cells = lastIsNote ? entries.slice(0, -1) : entries;
  const widths = cells.map(width);
  const total = widths.reduce((sum, each) => sum + each + 2, 0);
  const pitch = widths.reduce((most, each) => Math.max(most, each), 0) + 2;
  if (3 * pitch + indent >= lineLength || (total <= 5 * pitch && pitch > 8)) return entries;
  const typical = Math.max(pitch - 3 - Math.sqrt(pitch - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * cells.length) / typical);
  const count = Math.min(square, Math.floor((lineLength - indent) / pitch), 4 * compact, 15);
  if (count <= 1) return entries;

  const columns = new Array(count).fill(0);
  widths.forEach((each, i) => (columns[i % count] = Math.max(columns[i % count], each)));
  const lines = [];
  cells.forEach((cell, i) => {
    const gap = ' '.repeat(columns[i % count] - widths[i]);
    const endsRow = i % count === count - 1 || i === cells.length - 1;
    const ending = endsRow ? '' : `, ${numeric ? '' : gap}`;
    if (i % count === 0) lines.push('');
    lines[lines.length - 1] += `${numeric ? gap : ''}${cell}${ending}`;
  });
  return lastIsNote ? [...lines, entries[entries.length - 1]] : lines;
}

// Puts entries between brackets: on one line if that is allowed and they fit, else one to a line.
function enclose({ label, open, close }, entries, { indent, lineLength, mayJoin }) {
  const joined = entries.join(', ');
  const start = label ? `${label} ${open}` : open;
  const flat = !joined.includes('\n') && !label.includes('\n');
  if (!core.atLeast(12, 0)) {
    if (label || !flat || joined.length + 2 - entries.length > NODE10_LINE) {
      core.undecided('printing a large value on Node 10');
    }
    return `${start} ${joined} ${close}`;
  }
  const needed = indent + label.length + open.length + joined.length + 12;
  const joinable = core.atLeast(14, 0) ? flat : !label.includes('\n');
  if (mayJoin && joinable && needed <= lineLength) return `${start} ${joined} ${close}`;
  const margin = `\n${' '.repeat(indent)}`;
  return `${start}${margin}  ${entries.join(`,${margin}  `)}${margin}${close}`;
}

module.exports = { quote, width, rows, enclose };
