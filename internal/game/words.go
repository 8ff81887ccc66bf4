package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"
)

// Words tell one reader of one event. An event that needs none has the zero Words.
type Words struct {
	Text  string // a plain sentence
	Note  string // further sentences that explain it
	News  bool   // the reader must not miss it
	Minor bool   // a log may leave it out
}

// Reader is whom a game is told to.
type Reader struct {
	Viewer
	name func(seat int) string
	you  int  // the seat that is addressed, or NoSeat
	late bool // the stand-in made the move that is being told
}

// NewReader addresses a player's seat as "you", if they look from it. People who share a device go by their names.
func NewReader(seats []Seat, player uuid.UUID, v Viewer, name func(seat int) string) Reader {
	r := Reader{Viewer: v, name: name, you: NoSeat}
	if own := ViewerOf(seats, player).Seats; len(own) == 1 && v.SeesSeat(own[0]) {
		r.you = own[0]
	}
	return r
}

// Plays reports whether the reader looks from that seat.
func (r Reader) Plays(seat int) bool { return slices.Contains(r.Seats, seat) }

// Person is how the reader hears of a seat.
func (r Reader) Person(seat int) Person {
	if seat == r.you {
		return You
	}
	return Called(r.name(seat))
}

// Mover is the subject of a sentence about a seat's move.
func (r Reader) Mover(seat int) string {
	if r.late {
		return "A bot, for " + r.Person(seat).Object + ","
	}
	return r.Person(seat).Name
}

// Names is the subject of a sentence about some seats, the reader's first. It counts the rest of a crowd.
func (r Reader) Names(seats []int) string {
	var names []string
	if slices.Contains(seats, r.you) {
		names = append(names, You.Name)
	}
	for _, seat := range seats {
		if seat != r.you {
			names = append(names, r.name(seat))
		}
	}
	if len(names) > 3 {
		names = append(names[:2], Count(len(names)-2, "other"))
	}
	return List(names)
}

// Person holds the forms that a sentence needs of whoever it is about.
type Person struct {
	Name, Object, Whose string // as in "You" or "Ada", "you" or "Ada", and "Your" or "Ada’s"
	They, Them, Their   string
	s, is               string
}

// You is the reader.
var You = Person{Name: "You", Object: "you", Whose: "Your", They: "you", Them: "you", Their: "your", is: "are"}

// Called is anyone else.
func Called(name string) Person {
	return Person{Name: name, Object: name, Whose: name + "’s", They: "they", Them: "them", Their: "their", s: "s", is: "is"}
}

// Is begins a sentence, as in "You are" or "Ada is".
func (p Person) Is() string { return p.Name + " " + p.is }

// Does begins a sentence with a regular verb, as in "You win" or "Ada wins".
func (p Person) Does(verb string) string { return p.Name + " " + verb + p.s }

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// List writes items as in "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Count writes a number of things, as in "1 vote" or "2 votes".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Capital raises the first letter of words of Parlor's own. It is not for names.
func Capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
