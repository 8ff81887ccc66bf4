package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/platform/input"
)

// Verify checks that a file follows from its seed, its moves and the rules, and names the first
// event that does not. A commitment other than "" must be the file's.
//
// Bots' moves are checked as anyone's are, so a file still verifies after the bots have changed.
func Verify(catalog *game.Catalog, file *File, commitment string) error {
	return harmlessError(verify(catalog, file, commitment))
}

func verify(catalog *game.Catalog, file *File, commitment string) error {
	if commitment != "" {
		if err := checkCommitment(file, commitment); err != nil {
			return err
		}
	}
	if _, err := replay(catalog, file); err != nil {
		return err
	}
	// Last, since it cannot say which event is wrong.
	sum := newChecksum()
	for _, e := range file.Events {
		if err := sum.add(e); err != nil {
			return err
		}
	}
	if sum.finish() != file.Checksum {
		return errors.New("the game is a legal one, but its events do not match its checksum: the file was edited")
	}
	return nil
}

func checkCommitment(file *File, commitment string) error {
	commitment = strings.ToLower(strings.TrimSpace(commitment))
	if new(game.Seed).UnmarshalText([]byte(commitment)) != nil {
		return errors.New("a commitment must be 64 hex digits")
	}
	if own := file.Fairness.ServerSeed.Commitment(); own != commitment {
		return fmt.Errorf("the record's seed has the commitment %s, not the %s that was given", own, commitment)
	}
	return nil
}

// replay plays a file's game again, and returns the records that the rules wrote for it.
func replay(catalog *game.Catalog, file *File) ([]game.Record, error) {
	r := referee{catalog: catalog, file: file}
	for i, e := range file.Events {
		if err := r.check(i); err != nil {
			return nil, fmt.Errorf("event %d (%s): %w", e.Seq, input.Excerpt(e.Type), err)
		}
	}
	records := r.log.Records[:len(file.Events)]
	if err := checkSummary(file, records); err != nil {
		return nil, err
	}
	return records, nil
}

// checkSummary checks the fields that repeat what the events say.
func checkSummary(file *File, records []game.Record) error {
	if len(records) == 0 {
		return errUnfinished
	}
	want, err := summarize(file.TableID, file.players(), records[0], records[len(records)-1])
	if err != nil {
		return err
	}
	got := file.Summary
	got.StartedAt, got.FinishedAt = file.StartedAt.UTC(), file.FinishedAt.UTC()

	gotJSON, err := json.Marshal(got)
	if err != nil {
		return err
	}
	wantJSON, err := json.Marshal(want)
	if err != nil {
		return err
	}
	return compare("", gotJSON, wantJSON, "the events")
}

// checkStart refuses a game that no table could have started. The rules take a sound one for granted.
func checkStart(info game.Info, started game.Started) error {
	switch seats := len(started.Seats); {
	case started.Number < 1:
		return errors.New("data.number must be 1 or more")
	case seats < info.MinSeats || seats > info.MaxSeats:
		return fmt.Errorf("%s takes %d to %d seats, not %d", info.Name, info.MinSeats, info.MaxSeats, seats)
	case started.MoveSeconds == nil && info.MoveSeconds != 0:
		return fmt.Errorf("%s always has a clock, but data.move_seconds is null", info.Name)
	case started.MoveSeconds != nil && *started.MoveSeconds < 1:
		return errors.New("data.move_seconds must be 1 or more")
	case started.ClockPer != "" && started.ClockPer != game.PerTurn:
		return errors.New("data.clock_per must be turn, or left out")
	case started.Opener != nil && (*started.Opener < 0 || *started.Opener >= seats):
		return errors.New("data.opener must be one of the seats")
	case len(started.ClientSeeds) > 0 && started.ClientSeed != game.ClientSeedOf(started.ClientSeeds):
		return errors.New("data.client_seed does not follow from data.client_seeds")
	}
	sizes := map[game.Team]int{}
	for i, seat := range started.Seats {
		if err := checkSeat(info, seat); err != nil {
			return fmt.Errorf("seat %d %w", i, err)
		}
		sizes[seat.Side()]++
	}
	for _, team := range info.Teams {
		if most := info.MaxSeats / len(info.Teams); sizes[team] < 1 || sizes[team] > most {
			return fmt.Errorf("team %s must have 1 to %d seats, not %d", team, most, sizes[team])
		}
	}
	return nil
}

// checkRealDice refuses a game whose dice are the players' word without its saying so, or that has what such a game cannot.
func checkRealDice(rules game.Rules, started game.Started) error {
	options, err := rules.Options(started.Options)
	switch {
	case err != nil:
		return err
	case started.RealDice != game.RealDice(options):
		return errors.New("data.real_dice must agree with data.options")
	case started.RealDice && (started.Ranked || started.MoveSeconds != nil || slices.ContainsFunc(started.Seats, func(s game.Seat) bool { return s.Bot != nil })):
		return errors.New("a game with real dice is not ranked, and has no clock and no bots")
	}
	return nil
}

func checkSeat(info game.Info, seat game.Seat) error {
	if (seat.Team != nil || len(info.Teams) > 0) && !slices.Contains(info.Teams, seat.Side()) {
		return fmt.Errorf("has the team %q, which %s does not", input.Excerpt(string(seat.Side())), info.Name)
	}
	if (seat.Bot == nil) == (seat.PlayerID == nil) {
		return errors.New("must be either a bot's or a player's")
	}
	return nil
}
