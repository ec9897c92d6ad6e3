// Places a phase's systems on a grid, each in a row below all that it waits for.

/** @typedef {{name: string, after: {system: string}[]}} Task */
/** @typedef {{row: number, column: number}} Cell */

/**
 * An edge is `implied` if a longer path says the same. It is `blocked` if a system lies in its way straight down.
 * @typedef {{from: string, to: string, implied: boolean, blocked: boolean}} Edge
 */

/**
 * @param {Task[]} tasks in an order in which each comes after those that it waits for
 * @param {number} columns the most systems in a row; a wider layer goes on in the next row
 */
export function layOut(tasks, columns) {
  /** @type {Map<string, Cell>} */
  const cells = new Map();
  /** @type {Set<number>[]} the columns that are taken, by row */
  const rows = [];
  /** @type {Map<string, Set<string>>} */
  const ancestors = new Map();
  /** @type {Omit<Edge, "blocked">[]} */
  const links = [];

  for (const { name, after } of tasks) {
    const parents = [...new Set(after.map(({ system }) => system))].filter((parent) => cells.has(parent));
    const remote = new Set(parents.flatMap((parent) => [...(ancestors.get(parent) ?? [])]));
    ancestors.set(name, new Set([...remote, ...parents]));
    links.push(...parents.map((from) => ({ from, to: name, implied: remote.has(from) })));

    const above = parents.filter((parent) => !remote.has(parent)).flatMap((parent) => cells.get(parent) ?? []);
    let row = Math.max(-1, ...above.map((cell) => cell.row)) + 1;
    while (rows[row]?.size === columns) row++;
    const taken = (rows[row] ??= new Set());
    const wish = above.length ? mean(above.map((cell) => cell.column)) : (columns - 1) / 2;
    const column = nearestFree(taken, wish, columns);
    taken.add(column);
    cells.set(name, { row, column });
  }

  /** @type {Edge[]} */
  const edges = links.map((link) => {
    const [from, to] = [cells.get(link.from), cells.get(link.to)];
    const blocked = from && to && rows.slice(from.row + 1, to.row).some((taken) => taken.has(from.column));
    return { ...link, blocked: blocked ?? false };
  });
  const used = rows.flatMap((taken) => [...taken]);
  const left = Math.min(columns, ...used);
  for (const cell of cells.values()) cell.column -= left;
  return { cells, edges, rows: rows.length, columns: Math.max(left - 1, ...used) - left + 1 };
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/**
 * @param {Set<number>} taken
 * @param {number} wish
 * @param {number} columns
 */
function nearestFree(taken, wish, columns) {
  const free = Array.from({ length: columns }, (_, column) => column).filter((column) => !taken.has(column));
  return free.reduce((best, column) => (Math.abs(column - wish) < Math.abs(best - wish) ? column : best));
}
