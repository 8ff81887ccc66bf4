import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Category, YahtzeeGame } from '../../api/types';
import { Character } from '../../art/Character';
import { DieFace } from '../../art/Die';
import { usingTouch } from '../../lib/keyboard';
import { classes, label, plural } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Name } from '../../ui/Name';
import { useQuestion } from '../../ui/question';
import { isMine, moodOf, type BoardProps } from '../common';

type Props = Omit<BoardProps<YahtzeeGame>, 'status'>;
type Card = YahtzeeGame['state']['scorecards'][number];

const upper: Category[] = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

const lower: [Category, string][] = [
  ['three_of_a_kind', '3 of a kind'],
  ['four_of_a_kind', '4 of a kind'],
  ['full_house', 'Full house'],
  ['small_straight', 'Small straight'],
  ['large_straight', 'Large straight'],
  ['yahtzee', 'Yahtzee'],
  ['chance', 'Chance'],
];

function Heading({ game, title }: { game: YahtzeeGame; title: string }) {
  const { turn } = game.state;
  // The column that is tapped gets the most room.
  const tapped = isMine(game, turn) ? turn : game.your_seats[0];
  return (
    <thead>
      <tr>
        <th scope="col">{title}</th>
        {game.seats.map(({ seat, name, bot, resigned }) => (
          <th
            key={seat}
            scope="col"
            title={name}
            class={classes(
              seat === turn && 'in-turn',
              seat === tapped && !game.result && 'tapped',
              resigned && 'resigned',
            )}
          >
            {seat === turn && <span class="turn-arrow" role="img" aria-label="In turn:" />}
            <Character name={name} bot={bot} mood={moodOf(game, seat)} among={game.seats} />
            <Name name={name} among={game.seats} />
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface RowProps {
  game: YahtzeeGame;
  title: ComponentChildren;
  class: string;
  children: (card: Card) => ComponentChildren;
}

function Row({ game, title, children, ...row }: RowProps) {
  return (
    <tr {...row}>
      <th scope="row">{title}</th>
      {game.state.scorecards.map((card) => (
        <td key={card.seat} class={classes(card.seat === game.state.turn && 'in-turn')}>
          {children(card)}
        </td>
      ))}
    </tr>
  );
}

interface BoxProps extends Props {
  category: Category;
  card: Card;
  /** The box that a finger has tapped once. */
  asking?: Category;
  onAsk: (category?: Category) => void;
}

/** Whether the next box that is filled ends the game. */
const isLastBox = ({ seats, state }: YahtzeeGame): boolean =>
  state.scorecards
    .filter(({ seat }) => !seats[seat]?.resigned)
    .reduce((open, { scores }) => open + upper.length + lower.length - Object.keys(scores).length, 0) === 1;

function Box({ game, event, controls, category, card, asking, onAsk }: BoxProps) {
  const ask = useQuestion();
  const filled = card.scores[category];
  if (filled !== undefined) {
    const fresh = event?.type === 'category_scored' && event.data.category === category && event.seat === card.seat;
    return <span class={classes('filled', fresh && 'fresh')}>{filled}</span>;
  }
  const points = card.seat === game.state.turn ? game.state.scorable[category] : undefined;
  if (points === undefined) return null;
  const asked = asking === category;
  const chosen = controls?.pending?.action === 'score' && controls.pending.category === category;
  const score = () => {
    onAsk(undefined);
    void controls?.move({ action: 'score', category });
  };
  const finish = {
    title: 'Finish the game?',
    text: `The last box is ${plural(points, 'point')} in ${label(category)}. After it, nothing can be taken back.`,
    action: 'Finish',
  };
  // A finger slips, and so what cannot be taken back is asked about: a zero, or with real dice the last box.
  const press = () => {
    if (game.options.real_dice && isLastBox(game)) void ask(finish).then((agreed) => agreed && score());
    else if (!game.options.real_dice && points === 0 && usingTouch() && !asked) onAsk(category);
    else score();
  };
  return (
    <Button
      id={`box-${category}`}
      class={classes('preview', points === 0 && 'nothing', (asked || chosen) && 'chosen')}
      aria-label={`${asked ? 'Sure? ' : ''}Score ${plural(points, 'point')} in ${label(category)}`}
      off={!controls?.can('score')}
      onPress={press}
    >
      {asked ? 'Sure?' : points === 0 ? 0 : `+${points}`}
    </Button>
  );
}

function BonusProgress({ card, goal }: { card: Card; goal: number }) {
  return (
    <span class="bonus-progress">
      <span>
        {card.upper_total}
        {card.upper_bonus === 0 && <span class="optional">/{goal}</span>}
      </span>
      {card.upper_bonus > 0 ? (
        <b>+{card.upper_bonus}</b>
      ) : (
        <progress value={card.upper_total} max={goal} aria-label="Progress to the bonus" />
      )}
    </span>
  );
}

export function Scorecard(props: Props) {
  const { game } = props;
  const goal = game.state.upper_bonus_at;
  const [asked, setAsked] = useState<{ prompt: number | null; category?: Category }>();
  const asking = asked?.prompt === game.prompt ? asked.category : undefined;
  const onAsk = (category?: Category) => setAsked({ prompt: game.prompt, category });
  // A box's name is part of its target.
  const boxes = (category: Category, title: ComponentChildren) => (
    <Row key={category} game={game} title={<label for={`box-${category}`}>{title}</label>} class="box">
      {(card) => <Box {...props} {...{ category, card, asking, onAsk }} />}
    </Row>
  );
  return (
    <section class="scorecard" aria-label="Score card">
      <table>
        <Heading game={game} title={`Round ${game.state.round}`} />
        <tbody>
          {upper.map((category, index) =>
            boxes(
              category,
              <>
                <DieFace value={index + 1} />
                <span class="optional">{label(category)}</span>
              </>,
            ),
          )}
          <Row game={game} title={goal === null ? 'Upper total' : `Bonus at\u00a0${goal}`} class="sum">
            {(card) => (goal === null ? card.upper_total : <BonusProgress card={card} goal={goal} />)}
          </Row>
          {goal !== null && (
            <Row
              game={game}
              title={
                <>
                  Extra <span class="optional">Yahtzees</span>
                </>
              }
              class="sum"
            >
              {(card) => card.yahtzee_bonus || '–'}
            </Row>
          )}
        </tbody>
      </table>
      <table>
        <Heading game={game} title="Lower half" />
        <tbody>
          {lower.map(([category, title]) => boxes(category, title))}
          <Row game={game} title="Total" class="total">
            {(card) => card.total}
          </Row>
        </tbody>
      </table>
    </section>
  );
}
