package account

// SignUps says who may become a new guest. Apps and the operator make players in any case.
type SignUps string //@name SignUps

// The modes of a server.
const (
	SignUpsOpen     SignUps = "open"
	SignUpsByInvite SignUps = "invite" // whoever has the invite code of a league, or of a table that is not closed
	SignUpsClosed   SignUps = "closed"
)
