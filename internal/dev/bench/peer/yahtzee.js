// Yahtzee for boardgame.io, without the joker rules: a little less work than Parlor does.
const { INVALID_MOVE } = require("boardgame.io/core");

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const counts = (dice) => [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length);
const alike = (dice, n) => Math.max(...counts(dice)) >= n;
const straight = (dice, length) =>
  dice.some((low) => Array.from({ length }, (_, i) => low + i).every((face) => dice.includes(face)));
const upper = (face) => (dice) => sum(dice.filter((die) => die === face));

const boxes = {
  ones: upper(1),
  twos: upper(2),
  threes: upper(3),
  fours: upper(4),
  fives: upper(5),
  sixes: upper(6),
  three_of_a_kind: (dice) => (alike(dice, 3) ? sum(dice) : 0),
  four_of_a_kind: (dice) => (alike(dice, 4) ? sum(dice) : 0),
  full_house: (dice) => ([2, 3].every((n) => counts(dice).includes(n)) ? 25 : 0),
  small_straight: (dice) => (straight(dice, 4) ? 30 : 0),
  large_straight: (dice) => (straight(dice, 5) ? 40 : 0),
  yahtzee: (dice) => (alike(dice, 5) ? 50 : 0),
  chance: sum,
};
const categories = Object.keys(boxes);

function total(card) {
  const points = categories.map((category) => card[category]);
  return sum(points) + (sum(points.slice(0, 6)) >= 63 ? 35 : 0);
}

const yahtzee = {
  name: "yahtzee",
  disableUndo: true, // the peer's faster setting
  setup: ({ ctx }) => ({ dice: [0, 0, 0, 0, 0], frozen: [], rollsLeft: 3, cards: ctx.playOrder.map(() => ({})) }),
  moves: {
    roll({ G, random }) {
      if (G.rollsLeft === 0) return INVALID_MOVE;
      G.dice = G.dice.map((die, position) => (G.frozen.includes(position) ? die : random.D6()));
      G.rollsLeft--;
    },
    freeze({ G }, positions) {
      if (G.rollsLeft === 3 || G.rollsLeft === 0 || !Array.isArray(positions)) return INVALID_MOVE;
      G.frozen = positions;
    },
    score({ G, events, playerID }, category) {
      const card = G.cards[playerID];
      if (G.rollsLeft === 3 || !categories.includes(category) || category in card) return INVALID_MOVE;
      card[category] = boxes[category]([...G.dice]);
      G.frozen = [];
      G.rollsLeft = 3;
      events.endTurn();
    },
  },
  endIf({ G }) {
    return Object.keys(G.cards.at(-1)).length < categories.length ? undefined : { totals: G.cards.map(total) };
  },
};

module.exports = { yahtzee, categories };
