package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Write writes a finished game's File as one line, holding one event at a time. records are the
// game's own, from Started to last, which is its Finished. players are by seat.
func Write(w io.Writer, tableID uuid.UUID, players []Who, records iter.Seq2[game.Record, error], last game.Record) error {
	var (
		summary *Summary
		sum     = newChecksum()
		seq     int
	)
	for r, err := range records {
		if err != nil {
			return err
		}
		lead := []byte(",")
		seq = r.Seq
		if summary == nil {
			if summary, err = summarize(tableID, players, r, last); err != nil {
				return err
			}
			if lead, err = json.Marshal(summary); err != nil {
				return err
			}
			lead = append(bytes.TrimSuffix(lead, []byte("}")), `,"events":[`...)
		}
		if err := writeEvent(w, lead, summary.GameID, r, sum); err != nil {
			return err
		}
	}
	if summary == nil || seq != last.Seq {
		return errUnfinished
	}
	_, err := fmt.Fprintf(w, `],"checksum":%q}`+"\n", sum.finish())
	return err
}

func writeEvent(w io.Writer, lead []byte, gameID uuid.UUID, r game.Record, sum *checksum) (err error) {
	e := Event{Seq: r.Seq, Type: r.Event.Type(), At: r.At.UTC(), GameID: gameID}
	if r.Seat != game.NoSeat {
		e.Seat = &r.Seat
	}
	if e.Data, err = openData(r); err != nil {
		return err
	}
	if err := sum.add(e); err != nil {
		return err
	}
	text, err := json.Marshal(e)
	if err == nil {
		_, err = w.Write(append(lead, text...))
	}
	return err
}
