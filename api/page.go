package api

import (
	"encoding/base64"
	"encoding/json"
)

// maxPageBytes is where a page of tables or games ends, whatever its limit.
const maxPageBytes = 256_000 - 200 // less what surrounds the items

// page reads limit, and the cursor into position, which an absent cursor leaves as it is.
func (q *query) page(position any) (limit int) {
	if cursor := q.text("cursor"); cursor != "" {
		data, err := base64.RawURLEncoding.DecodeString(cursor)
		if err != nil || json.Unmarshal(data, position) != nil {
			q.refuse("cursor", "must be the next_cursor of an earlier page")
		}
	}
	return q.number("limit", defaultPage, 1, maxPage)
}

// cursorAt holds the position of a page's last row, so rows that are added later shift nothing.
func cursorAt(position any) *string {
	data, _ := json.Marshal(position) // ids and numbers always marshal
	return new(base64.RawURLEncoding.EncodeToString(data))
}

// answerPage answers with as many of the rows as fit, and at least one. more says that others
// follow them. It passes over a row that is shown as nil.
func answerPage[Row any](c *call, rows []Row, more bool, show, position func(Row) any) error {
	page, size := struct {
		Items      []json.RawMessage `json:"items"`
		NextCursor *string           `json:"next_cursor"`
	}{Items: []json.RawMessage{}}, 0
	for i, row := range rows {
		shown := show(row)
		if shown == nil {
			continue
		}
		item, err := json.Marshal(shown)
		if err != nil {
			return err
		}
		size += len(item) + len(",")
		if size > maxPageBytes && len(page.Items) > 0 {
			rows, more = rows[:i], true
			break
		}
		page.Items = append(page.Items, item)
	}
	if more {
		page.NextCursor = cursorAt(position(rows[len(rows)-1]))
	}
	return c.ok(page)
}
