import { useMemo } from 'preact/hooks';
import { api, byId, isRefusal, ok } from '../api/client';
import { session } from '../api/session';
import type { Analysis, Game } from '../api/types';
import { Character } from '../art/Character';
import { useBoardAhead } from '../games/Board';
import { isYou } from '../games/common';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';
import { loadAnalysis } from '../replay/study';
import { addresses, useParam } from '../routes';
import { Failure } from '../ui/Failure';
import { GamePage, Trouble } from '../ui/Page';
import { Spinner } from '../ui/Pending';
import { Interlude } from './Interlude';
import { mistakesOf, recentGames, recentMistakes } from './questions';
import { Quiz } from './Quiz';

interface Analysed {
  game: Game;
  analysis: Analysis;
}

/** A link to the quiz of each seat that made a mistake. */
function Seats({ game, analysis, but }: Analysed & { but?: number }) {
  return (
    <div class="entries seats-to-try">
      {game.seats.map(({ seat, name, bot }) => {
        const { length } = mistakesOf(game.id, analysis, seat);
        if (length === 0 || seat === but) return null;
        return (
          <a key={seat} class="entry" href={`${addresses.quiz(game.id)}?as=${seat}`}>
            <Character name={name} bot={bot} among={game.seats} />
            <span class="text">
              <b class="name">{name}</b>
              <small>{plural(length, 'mistake')} to try</small>
            </span>
          </a>
        );
      })}
    </div>
  );
}

/** The quiz of the seat that the address names, or of the viewer's. Anyone else picks a seat. */
function SeatQuiz({ game, analysis }: Analysed) {
  const [asked] = useParam('as', '');
  const sitter = game.seats[parseInt(asked)] ?? game.seats.find(({ seat }) => isYou(game, seat));
  const onward = (
    <>
      <Seats game={game} analysis={analysis} but={sitter?.seat} />
      <a class="button" href={addresses.replay(game.id)}>
        Back to the replay
      </a>
    </>
  );
  if (!sitter) {
    const any = game.seats.some(({ seat }) => mistakesOf(game.id, analysis, seat).length > 0);
    return <Interlude title={any ? 'Pick a seat' : 'No mistakes'}>{onward}</Interlude>;
  }
  const mistakes = mistakesOf(game.id, analysis, sitter.seat);
  return (
    <Quiz
      key={sitter.seat}
      questions={(index) => Promise.resolve(mistakes[index])}
      total={mistakes.length}
      none={`${isYou(game, sitter.seat) ? 'You' : sitter.name} made no move in this game that needs another try.`}
    >
      {onward}
    </Quiz>
  );
}

function GameQuiz({ id }: { id: string }) {
  const { data, error, retry } = useLoad(
    () => Promise.all([ok(api.GET('/v1/games/{id}', byId(id))), loadAnalysis(id)]),
    [id],
  );
  useBoardAhead(data?.[0].kind);
  if (isRefusal(error, 'game_not_over')) {
    return <Trouble title="Not over yet">This game’s moves can be tried again once it has ended.</Trouble>;
  }
  if (error) return <Failure title="Cannot show that game" of={{ error, retry }} />;
  if (data) return <SeatQuiz game={data[0]} analysis={data[1]} />;
  return (
    <GamePage title="Try again" heading="Try again" tools={null}>
      <Spinner />
    </GamePage>
  );
}

function RecentQuiz({ playerId }: { playerId: string }) {
  const questions = useMemo(() => recentMistakes(playerId), [playerId]);
  return (
    <Quiz
      questions={questions}
      none={`The mistakes of your latest ${recentGames} games come here, and there are none.`}
    >
      <a class="button" href={addresses.player(playerId)}>
        Back to your games
      </a>
    </Quiz>
  );
}

/** The mistakes of one game as a quiz, or without an id those of the viewer's recent games. */
export function QuizPage({ id }: { id: string }) {
  const me = session.value?.player.id;
  if (id) return <GameQuiz id={id} />;
  if (me) return <RecentQuiz key={me} playerId={me} />;
  return <Trouble title="No games yet">Play a game or log in, and you can try your mistakes again here.</Trouble>;
}
