// Package refusal holds the coded errors that tell a caller why Parlor said no.
// The codes are part of the API: they never change, and only package api maps them to HTTP.
package refusal

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// Code names the cause of a refusal. Each game declares the codes of its own rules.
type Code string //@name ProblemCode

// The codes that belong to no single game.
const (
	MalformedRequest     Code = "malformed_request"
	Unauthenticated      Code = "unauthenticated"
	Banned               Code = "banned"
	WrongPassword        Code = "wrong_password"
	SignUpsClosed        Code = "sign_ups_closed"
	NameLocked           Code = "name_locked"
	NotHost              Code = "not_host"
	NotAMember           Code = "not_a_member"
	NotSeated            Code = "not_seated"
	NotYours             Code = "not_yours"
	PracticeOnly         Code = "practice_only"
	RemovedByHost        Code = "removed_by_host"
	SeekOnly             Code = "seek_only"
	LeagueOnly           Code = "league_only"
	NotOrganizer         Code = "not_organizer"
	NotFound             Code = "not_found"
	MethodNotAllowed     Code = "method_not_allowed"
	GameInProgress       Code = "game_in_progress"
	TableFull            Code = "table_full"
	TableClosed          Code = "table_closed"
	AlreadyJoined        Code = "already_joined"
	NotEnoughPlayers     Code = "not_enough_players"
	NotReady             Code = "not_ready"
	LeagueFull           Code = "league_full"
	RoundInProgress      Code = "round_in_progress"
	UsernameTaken        Code = "username_taken"
	WrongGameKind        Code = "wrong_game_kind"
	GameOver             Code = "game_over"
	GameNotOver          Code = "game_not_over"
	StalePrompt          Code = "stale_prompt"
	LogRewound           Code = "log_rewound"
	NotYourTurn          Code = "not_your_turn"
	YourTurn             Code = "your_turn"
	ClockRunning         Code = "clock_running"
	RealDice             Code = "real_dice"
	TooEarly             Code = "too_early"
	NotAway              Code = "not_away"
	TooManyChanges       Code = "too_many_changes"
	TooManyInvitations   Code = "too_many_invitations"
	TooManyBlocks        Code = "too_many_blocks"
	TooManyLeagues       Code = "too_many_leagues"
	TooManyRounds        Code = "too_many_rounds"
	TooLarge             Code = "too_large"
	InvalidRequest       Code = "invalid_request"
	IdempotencyKeyReused Code = "idempotency_key_reused"
	RateLimited          Code = "rate_limited"
	Unavailable          Code = "unavailable"
)

// FieldError says what is wrong with one field of a request.
type FieldError struct {
	Field   string `json:"field" example:"category"`
	Message string `json:"message" example:"must be text"`
} //@name FieldError

// Error is a refusal. Its Detail goes to the caller, so it never holds a secret.
type Error struct {
	Code       Code
	Detail     string
	Fields     []FieldError
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Detail }

// New returns a refusal whose detail is a sentence that says what to do.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Later returns a refusal that waiting may cure.
func Later(code Code, wait time.Duration, format string, args ...any) *Error {
	e := New(code, format, args...)
	e.RetryAfter = wait
	return e
}

// Field refuses one field. The message reads on from the field's name: "must be 1 to 4".
func Field(field, format string, args ...any) error {
	return Fields([]FieldError{{Field: field, Message: fmt.Sprintf(format, args...)}})
}

// Fields refuses all the given fields at once. It returns nil when there are none.
func Fields(fields []FieldError) error {
	if len(fields) == 0 {
		return nil
	}
	sentences := make([]string, len(fields))
	for i, f := range fields {
		sentences[i] = f.Field + " " + f.Message + "."
	}
	return &Error{Code: InvalidRequest, Detail: strings.Join(sentences, " "), Fields: fields}
}

// Under moves the fields that err refuses below a parent field. Other errors pass unchanged.
func Under(parent string, err error) error {
	e, ok := errors.AsType[*Error](err)
	if !ok || len(e.Fields) == 0 {
		return err
	}
	fields := make([]FieldError, len(e.Fields))
	for i, f := range e.Fields {
		fields[i] = FieldError{Field: parent + "." + f.Field, Message: f.Message}
	}
	return Fields(fields)
}

// CodeOf returns the code of err, or "" if it is no refusal.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}
