import { addresses } from '../routes';

/** Leads to the quiz on a game, or without one to that on the viewer's recent games. */
export function QuizOffer({ gameId, children }: { gameId?: string; children: string }) {
  return (
    <div class="panel spread quiz-offer">
      <p>{children}</p>
      <a class="button primary" href={addresses.quiz(gameId)}>
        Try again
      </a>
    </div>
  );
}
