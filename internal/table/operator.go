package table

import (
	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// ImposeName is the operator's renaming of a table, at any time and for good.
func ImposeName(name string) Command {
	return func(d *Draft) error {
		d.emit(Changed{Settings: d.Settings, ByOperator: true, NameID: d.rename(uuid.Nil, name)})
		return nil
	}
}

// checkName lets the host send a locked name only as it is.
func (t *Table) checkName(name string) error {
	if t.NameLocked && name != "" && name != t.Labels[t.NameID].Text {
		return refusal.New(refusal.NameLocked, "Whoever runs this server has chosen this table's name. Leave the name out.")
	}
	return nil
}

// ShutDown is the operator's closing of a table. A running game is called off.
func ShutDown(d *Draft) error {
	if err := d.checkNotClosed(); err != nil {
		return err
	}
	return d.closeNow(ClosedDown{ByOperator: true})
}

// closeNow closes a table whatever it is doing.
func (d *Draft) closeNow(e ClosedDown) error {
	if d.Round != nil {
		e.Placings = d.placings()
	}
	if d.Status() == Playing {
		if err := d.Game.Play(&d.Log).CallOff(); err != nil {
			return err
		}
		d.catchUp()
		d.unseatLeavers()
	}
	d.emit(e)
	return nil
}
