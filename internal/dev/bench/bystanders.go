package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const (
	bystanders = 10
	movePace   = 100 * time.Millisecond
	// gracePeriod outlasts the server's own timeouts, so that a request in flight at the end still gets its answer.
	gracePeriod = 5 * time.Second

	botTable = `{"kind":"yahtzee","bots":[{"level":"normal"}],"bot_delay_ms":0}`
)

// bystander plays Yahtzee at one table, game after game.
type bystander struct {
	*caller
	token, table string

	watches  bool
	watching *caller // carries the stream
	stream   *stream
}

// seatBystander gives every other bystander a bot, and every third a stream.
func seatBystander(ctx context.Context, c *caller, number int) (*bystander, error) {
	b, plan := &bystander{caller: c, watches: number%3 == 0, watching: c.fork()}, yahtzeeTable
	if number%2 == 1 {
		plan = botTable
	}
	player, err := b.call(ctx, write("", http.MethodPost, "/v1/players", `{"name":"Player"}`))
	if err != nil {
		return b, err
	}
	table, err := b.call(ctx, write(player.Token, http.MethodPost, "/v1/tables", plan))
	b.token, b.table = player.Token, table.ID
	return b, err
}

// playBystander plays at a steady pace until ctx ends.
func playBystander(ctx context.Context, c *caller, number int) error {
	b, err := seatBystander(ctx, c, number)
	if err != nil {
		return err
	}
	defer b.stopWatching()
	// Real players do not move in step.
	err = sleep(ctx, movePace*time.Duration(number)/bystanders)
	b.pace = time.Tick(movePace)
	for err == nil {
		err = b.playGame(ctx)
	}
	return err
}

func (b *bystander) playGame(ctx context.Context) error {
	g, err := b.call(ctx, startRequest(b.token, b.table))
	if err != nil {
		return err
	}
	var view []byte
	for step := range movesPerGame {
		method, route, fields := choose(step, view)
		move := write(b.token, method, "/v1/games/"+g.ID+route, fmt.Sprintf(`{"prompt":%d%s}`, g.Prompt, fields))
		if b.watches {
			move = b.watched(move)
		}
		if view, err = b.do(ctx, move); err != nil {
			return err
		}
		g.Prompt = numberAfter(view, `"prompt":`)
	}
	return nil
}

// watched makes a move last until the stream has shown it.
func (b *bystander) watched(move request) request {
	move.exchange = func(ctx context.Context, c *client) (int, error) {
		status, err := move.send(c)
		if err != nil || !served(status) {
			return status, err
		}
		if status, err = b.awaitSeq(ctx, numberAfter(c.body.Bytes(), `"seq":`)); err != nil {
			b.stopWatching()
		}
		return status, err
	}
	return move
}

func (b *bystander) awaitSeq(ctx context.Context, seq int) (status int, err error) {
	if b.stream == nil {
		if err := b.watching.connect(ctx); err != nil {
			return 0, err
		}
		b.stream = &stream{client: b.watching.client}
		b.stream.token = b.token
		if status, err := b.stream.open(fmt.Sprintf("/v1/tables/%s/stream?after=%d", b.table, seq-1)); err != nil {
			return status, err
		}
	}
	for b.stream.seq < seq && err == nil {
		_, _, err = b.stream.readThrough("")
	}
	return http.StatusOK, err
}

func (b *bystander) stopWatching() {
	b.watching.hangUp()
	b.stream = nil
}
