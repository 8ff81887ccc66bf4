package ninetynine

import "math/bits"

// Direction is the order of play. Clockwise is by rising seat numbers.
type Direction string //@name NinetyNineDirection

// The directions.
const (
	Clockwise        Direction = "clockwise"
	Counterclockwise Direction = "counterclockwise"
)

// seatSet holds one bit for each seat.
type seatSet uint8

func (s seatSet) has(seat int) bool        { return s&(1<<seat) != 0 }
func (s seatSet) without(seat int) seatSet { return s &^ (1 << seat) }
func (s seatSet) size() int                { return bits.OnesCount8(uint8(s)) }

// circle is the seats that are still in, and the way the turn goes round them.
type circle struct {
	in       seatSet
	reversed bool
}

func circleOf(seats int) circle { return circle{in: 1<<seats - 1} }

// next is the seat that follows another, which may itself be out.
func (c circle) next(seat int) int {
	// Rotating the set brings the nearest candidate to one end of it.
	if c.reversed {
		gap := bits.LeadingZeros8(bits.RotateLeft8(uint8(c.in), -seat))
		return (seat - 1 - gap) & (maxSeats - 1)
	}
	gap := bits.TrailingZeros8(bits.RotateLeft8(uint8(c.in), -seat-1))
	return (seat + 1 + gap) & (maxSeats - 1)
}

func (c circle) direction() Direction {
	if c.reversed {
		return Counterclockwise
	}
	return Clockwise
}
