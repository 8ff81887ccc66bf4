package api_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
	hooks "parlor/internal/webhook"
)

const pushSubscription = "/v1/players/me/push-subscription"

var base64url = base64.RawURLEncoding

// pushService stands on loopback for a browser's. It is the only one that its world knows, so no push can go anywhere else.
type pushService struct {
	*httptest.Server
	w        *world
	database nodetest.Session
	routes   *http.ServeMux
}

// newWorldWithPushes is newWorld with a push service.
func newWorldWithPushes(t testing.TB) (*world, *pushService) {
	t.Helper()
	s := &pushService{routes: http.NewServeMux()}
	s.Server = httptest.NewTLSServer(s.routes)
	t.Cleanup(s.Close) // after the node has stopped, and so hung up
	s.w = newWorld(t, func(c *node.Config) {
		c.PushHosts, c.PushRoots = []string{s.Listener.Addr().String()}, x509.NewCertPool()
		c.PushRoots.AddCert(s.Certificate())
	})
	s.database = nodetest.Connect(t, s.w.config.DatabaseURL)
	return s.w, s
}

// browser has a subscription. It reads pushes with code that shares none with the sender's library.
type browser struct {
	service   *pushService
	endpoint  string
	key       *ecdh.PrivateKey
	auth      []byte
	serverKey string

	mu      sync.Mutex
	respond http.HandlerFunc
	tries   []answer // that the test has not taken, decrypted
}

// browser makes a subscription that Parlor has not been told of.
func (s *pushService) browser() *browser {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	must(s.w.t, err)
	path := "/s3cret/" + rand.Text()
	b := &browser{
		service: s, endpoint: s.URL + path, key: key, auth: []byte(rand.Text()[:16]), respond: status(http.StatusCreated),
		serverKey: s.w.stranger().get("/v1/push-key").text("public_key"),
	}
	s.routes.Handle("POST "+path, b)
	return b
}

// subscribe has a player's device alerted.
func (s *pushService) subscribe(c caller) *browser {
	s.w.t.Helper()
	b := s.browser()
	c.put(pushSubscription, b.subscription())
	return b
}

func (b *browser) subscription() string {
	return fmt.Sprintf(`{"endpoint":%q,"expirationTime":null,"keys":{"p256dh":%q,"auth":%q}}`,
		b.endpoint, base64url.EncodeToString(b.key.PublicKey().Bytes()), base64url.EncodeToString(b.auth))
}

// ServeHTTP checks what holds for every push of every test.
func (b *browser) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	t := b.service.w.t
	sealed, err := io.ReadAll(r.Body)
	if err != nil {
		return // the node has stopped
	}
	plain, err := decrypt(sealed, b.key, b.auth)
	if err := errors.Join(err, b.checkSender(r.Header.Get("Authorization"))); err != nil {
		t.Errorf("a push: %v", err)
	}
	equal(t, "a push's coding and size", []any{r.Header.Get("Content-Encoding"), len(sealed)}, []any{"aes128gcm", 2048})
	b.mu.Lock()
	b.tries = append(b.tries, answer{t: t, asked: "a push", header: r.Header, body: string(plain)})
	respond := b.respond
	b.mu.Unlock()
	respond(w, r)
}

// checkSender follows RFC 8292.
func (b *browser) checkSender(authorization string) error {
	parts := regexp.MustCompile(`^vapid t=([\w-]+\.([\w-]+))\.([\w-]{86}), k=([\w-]+)$`).FindStringSubmatch(authorization)
	if parts == nil || parts[4] != b.serverKey {
		return fmt.Errorf("%q does not name the key %s", authorization, b.serverKey)
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), unbase64(b.serverKey))
	digest, signature := sha256.Sum256([]byte(parts[1])), unbase64(parts[3])
	if err != nil || !ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return errors.New("its signature is wrong")
	}
	claims := gjson.ParseBytes(unbase64(parts[2]))
	life := time.Until(time.Unix(claims.Get("exp").Int(), 0))
	if claims.Get("aud").Str != b.service.URL || life <= 0 || life > 24*time.Hour || !regexp.MustCompile(`^https://[\w.:]+$`).MatchString(claims.Get("sub").Str) {
		return fmt.Errorf("it claims %s", claims.Raw)
	}
	return nil
}

func unbase64(text string) []byte {
	raw, _ := base64url.DecodeString(text) // what is wrong fails to verify
	return raw
}

// decrypt follows RFC 8291.
func decrypt(sealed []byte, key *ecdh.PrivateKey, auth []byte) ([]byte, error) {
	const keyAt, textAt = 21, 21 + 65
	if len(sealed) < textAt || sealed[keyAt-1] != textAt-keyAt {
		return nil, errors.New("it has no header")
	}
	salt := sealed[:16]
	sender, err := ecdh.P256().NewPublicKey(sealed[keyAt:textAt])
	if err != nil {
		return nil, err
	}
	// None of these fails with arguments of such sizes.
	shared, _ := key.ECDH(sender)
	secret, _ := hkdf.Key(sha256.New, shared, auth, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	contentKey, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(contentKey)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, sealed[textAt:], nil)
	plain, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !last {
		err = errors.New("its record is not the last")
	}
	return plain, err
}

func TestTheTestsBrowserDecryptsTheExampleOfRFC8291(t *testing.T) {
	t.Parallel()
	key, err := ecdh.P256().NewPrivateKey(unbase64("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
	must(t, err)
	plain, err := decrypt(unbase64("DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"+
		"yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"), key, unbase64("BTBZMqHH6r4Tts7J_aSIgg"))
	must(t, err)
	equal(t, "the text", string(plain), "When I grow up, I want to be a watermelon")
}

func (b *browser) answers(respond http.HandlerFunc) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.respond = respond
}

// take waits until no push is due or under way by the games' clock, and returns the tries since it was last called.
// As a push is queued in its commit, no more can follow.
func (b *browser) take() (tries []answer) {
	w := b.service.w
	w.t.Helper()
	now := w.config.Now()
	nodetest.Await(w.t, "the pushes that are due", func() bool {
		w.node.Store.WakeWebhooks(hooks.Browsers) // sooner than the next poll
		return len(b.service.database.Column(`SELECT id FROM webhooks WHERE subscription_id IS NOT NULL AND (due_at <= $1 OR due_at = $2)`,
			now, now.Add(9*time.Second))) == 0 // the last is a lease
	})
	b.mu.Lock()
	defer b.mu.Unlock()
	tries, b.tries = b.tries, nil
	return tries
}

// hears is take, and checks that the tries were about items of those types.
func (b *browser) hears(types ...string) []answer {
	b.service.w.t.Helper()
	tries := b.take()
	if !slices.EqualFunc(tries, types, func(a answer, want string) bool { return a.text("type") == want }) {
		b.service.w.t.Fatalf("a browser heard %v, want %v", tries, types)
	}
	return tries
}

// endpoints lists those that Parlor has stored.
func (s *pushService) endpoints() []string {
	return s.database.Column(`SELECT endpoint FROM push_subscriptions ORDER BY id`)
}
