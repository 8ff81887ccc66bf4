package league

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// tablesAtOnce is how many of a round's tables are settled side by side, so that they share commits.
const tablesAtOnce = 32

// settle brings the latest round's tables in line with the league, and notes how far the round has come.
// It can be repeated and cut off at any point, and nodes can do it at once.
func (o *Office) settle(ctx context.Context, l *League) (*League, error) {
	if l.Stage == Between {
		return l, nil
	}
	share.Rest(ctx)
	ctx = context.WithoutCancel(ctx)
	if l.Stage == Paired { // on one node, the second of two who make a table would hear so before it is there
		defer o.making.Lock(l.ID)()
	}
	r, err := o.Round(ctx, l.ID, l.Latest())
	if err != nil {
		return nil, err
	}
	var tables errgroup.Group
	tables.SetLimit(tablesAtOnce)
	for i, p := range r.Tables {
		if r.Status(p) != table.Closed {
			tables.Go(func() error { return o.settleTable(o.unrefused(ctx, l.Organizer), l, r, i) })
		}
	}
	if err := tables.Wait(); err != nil {
		return nil, err
	}
	if r, err = o.madeRound(ctx, l); err != nil {
		return nil, err
	}
	if l.Stage == Paired {
		l, err = o.announce(ctx, l, r, Paired, Running)
	}
	if err == nil && !r.EndedAt().IsZero() {
		l, err = o.announce(ctx, l, r, Running, Between)
	}
	return l, err
}

// madeRound reads the latest round once all its tables show. On Citus, another node's can take a moment.
func (o *Office) madeRound(ctx context.Context, l *League) (*Round, error) {
	for giveUp := time.Now().Add(time.Second); time.Now().Before(giveUp); time.Sleep(10 * time.Millisecond) {
		if r, err := o.Round(ctx, l.ID, l.Latest()); err != nil || r.made() {
			return r, err
		}
	}
	return nil, errBusy
}

func (o *Office) settleTable(ctx context.Context, l *League, r *Round, i int) error {
	p := r.Tables[i]
	if r.Status(p) == "" {
		if err := o.open(ctx, l, r, i); err != nil && !errors.Is(err, engine.ErrConflict) { // which is another node's making it
			return err
		}
	}
	var commands []table.Command
	for _, player := range p.Players {
		if m := l.member(player); !r.Seats[player].Left && (m == nil || m.GaveUp == p.TableID) {
			commands = append(commands, table.Retire(player))
		}
	}
	if l.Ending || (!r.Deadline.IsZero() && !r.Deadline.After(o.Engine.Now())) {
		commands = append(commands, table.EndRound)
	}
	for _, command := range commands {
		_, err := o.Engine.Do(ctx, p.TableID, engine.RetryKey{}, command)
		if code := refusal.CodeOf(err); err != nil && code != refusal.NotAMember && code != refusal.TableClosed {
			return err
		}
	}
	return nil
}

func (o *Office) open(ctx context.Context, l *League, r *Round, i int) error {
	rules, err := o.Catalog.Rules(l.Kind)
	if err != nil {
		return err
	}
	name, p := l.Name, r.Tables[i]
	name.Text = strings.TrimPrefix(fmt.Sprintf("%s: Round %d, table %d", name.Text, r.Number, i+1), ": ")
	draft, err := o.Engine.Draft(ctx, p.Players[0], r.Plan(p.TableID, name, rules, r.Settings, p.Players))
	if err == nil {
		_, err = o.Engine.Open(ctx, draft, engine.RetryKey{})
	}
	return err
}

// announce moves a round on by one stage and tells the apps, unless that is done already.
func (o *Office) announce(ctx context.Context, l *League, r *Round, from, to Stage) (*League, error) {
	l, _, err := o.commit(o.unrefused(ctx, l.Organizer), l.ID, engine.RetryKey{}, func(c *Change) error {
		if c.Stage != from || c.Latest() != (Position{r.Season, r.Number}) {
			return errUnchanged
		}
		c.Stage, c.News = to, &table.RoundNews{Round: r.Round, Ended: to == Between}
		return nil
	})
	return l, err
}
