package api

import (
	"net/url"

	"parlor/internal/push"
)

func bindPush(r router) {
	r.forAnyone("GET /v1/push-key", getPushKey)
	r.forPlayers("PUT /v1/players/me/push-subscription", subscribe)
	r.forPlayers("DELETE /v1/players/me/push-subscription", unsubscribe)
}

// PushKey is the server's public key for Web Push.
type PushKey struct {
	PublicKey string `json:"public_key" example:"BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"` // In base64url.
} //@name PushKey

// subscriptionRequest is the JSON of a browser's PushSubscription.
type subscriptionRequest struct {
	Endpoint       string           `json:"endpoint" input:"required"`
	ExpirationTime *float64         `json:"expirationTime,omitempty" extensions:"x-nullable"` // It is ignored: the push service says when a subscription has ended.
	Keys           subscriptionKeys `json:"keys" input:"required"`
} //@name PushSubscription

type subscriptionKeys struct {
	P256DH push.BrowserKey `json:"p256dh" input:"required" swaggertype:"string"`
	Auth   push.AuthSecret `json:"auth" input:"required" swaggertype:"string"`
} //@name PushSubscriptionKeys

// @ID			getPushKey
// @Summary	Get the key to subscribe to pushes with
// @Description	Pass it to the browser's `pushManager.subscribe` as `applicationServerKey`. Parlor makes it once, and every node has the same.
// @Tags		Between tables
// @Success	200	{object}	PushKey
// @Router		/v1/push-key [get]
func getPushKey(c *call) error {
	keys, err := c.alerts.Keys(c.ctx())
	return c.answer(PushKey{keys.Public}, err)
}

// @ID			subscribeToPushes
// @Summary	Have this device alerted
// @Description	An item that has waited in your inbox for a minute is then sent to it by Web Push, as JSON with the item's `type` and `table_id`, a `title` and a `body`. A token has one subscription, which ends with it. The endpoint must be HTTPS, at a browser's push service or at a host that the operator has listed. An app's key cannot subscribe, but its players' tokens can.
// @Tags		Between tables
// @Security	token
// @Param		body	body	subscriptionRequest	true	" "
// @Success	204
// @x-codes	["not_yours"]
// @x-examples	[{"summary": "From Chrome", "value": {"endpoint": "https://fcm.googleapis.com/fcm/send/example", "expirationTime": null, "keys": {"p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4", "auth": "BTBZMqHH6r4Tts7J_aSIgg"}}}]
// @Router		/v1/players/me/push-subscription [put]
func subscribe(c *call) error {
	var body subscriptionRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	s := push.Subscription{Endpoint: body.Endpoint, P256DH: body.Keys.P256DH, Auth: body.Keys.Auth, Site: c.site()}
	return c.noContent(c.alerts.Subscribe(c.ctx(), c.Credential, s, c.retryKey(body)))
}

// site is that of the page that calls, or else the server's own. Push services demand a contact, and this one needs no setting.
func (c *call) site() string {
	const maxHostName = 253
	for _, address := range []string{c.GetHeader("Origin"), "//" + c.Request.Host} {
		if u, err := url.Parse(address); err == nil && u.Host != "" && len(u.Host) <= maxHostName {
			return (&url.URL{Scheme: "https", Host: u.Host}).String()
		}
	}
	return "https://localhost"
}

// @ID			unsubscribeFromPushes
// @Summary	Stop alerting this device
// @Tags		Between tables
// @Security	token
// @Success	204
// @x-codes	["invalid_request","not_yours"]
// @Router		/v1/players/me/push-subscription [delete]
func unsubscribe(c *call) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	return c.noContent(c.alerts.Unsubscribe(c.ctx(), c.Credential, c.retryKey(nil)))
}
