package refusal

// rank is a code's position in the order in which a caller hears of several faults. docs/api.md states it.
func rank(code Code) int {
	switch code {
	case RateLimited:
		return 0
	case Unavailable, "": // what follows could not be checked
		return 1
	case Unauthenticated, Banned:
		return 2
	case MalformedRequest, TooLarge:
		return 3
	case NotFound:
		return 4
	case InvalidRequest:
		return 5
	case IdempotencyKeyReused:
		return 6
	case NotHost, NotAMember, NotSeated, NotYours, PracticeOnly, RemovedByHost, SeekOnly, NameLocked, SignUpsClosed, WrongPassword:
		return 7
	}
	return 8 // the state of a table or a game
}

// First returns the error that a caller should hear of, or nil if all are nil. Of two that rank
// alike it is the earlier.
func First(errs ...error) (first error) {
	for _, err := range errs {
		if err != nil && (first == nil || rank(CodeOf(err)) < rank(CodeOf(first))) {
			first = err
		}
	}
	return first
}
