package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parlor/internal/account"
)

const (
	// timeout is how long a receiver has to answer. With it, even a silent one gets its retry within ten seconds.
	timeout = 8 * time.Second
	// maxAnswer is how much of an answer is read, so that its connection can be used again.
	maxAnswer = 4 << 10
	maxReason = 200
	maxURL    = 2000
)

// CheckURL refuses what no webhook could be sent to. It repeats none of the URL, which may hold a secret.
func CheckURL(text string) error {
	u, err := url.Parse(text)
	if err == nil && u.Port() != "" {
		_, err = strconv.ParseUint(u.Port(), 10, 16)
	}
	if err != nil || len(text) > maxURL || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return errors.New("the webhook's URL cannot be read: write it as https://example.com/path, in at most 2000 bytes")
	}
	return nil
}

func newClient(roots *x509.CertPool) *http.Client {
	return &http.Client{
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxResponseHeaderBytes: 64 << 10,
			DialContext: (&net.Dialer{Timeout: timeout}).DialContext, TLSHandshakeTimeout: timeout, // a dial outlives its request
			TLSClientConfig:     &tls.Config{RootCAs: roots},
			MaxIdleConnsPerHost: maxInFlight, IdleConnTimeout: time.Minute,
			// A timeout leaves an HTTP/2 connection in use. These close a dead one sooner, so that the retry gets another.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 3 * time.Second, PingTimeout: 4 * time.Second},
		},
	}
}

// failure is why a try failed, in words that hold nothing of the URL's path or the answer's body.
type failure struct {
	reason     string
	retryAfter time.Duration // as the receiver asked
	busy       bool          // it asked that for all its webhooks
	gone       bool
}

// post makes one try, and returns nil if the receiver took the webhook.
func post(ctx context.Context, client *http.Client, send Send) *failure {
	answer, err := send(ctx, client)
	if errors.Is(err, ErrGone) {
		return &failure{gone: true}
	} else if err != nil {
		return explain(err)
	}
	defer answer.Body.Close()
	_, _ = io.CopyN(io.Discard, answer.Body, maxAnswer) // the status has said all
	if answer.StatusCode/100 == 2 {
		return nil
	}
	reason := "status " + strconv.Itoa(answer.StatusCode)
	if answer.StatusCode/100 == 3 {
		reason += ": redirects are not followed"
	}
	wait := retryAfter(answer.Header)
	busy := wait > 0 && (answer.StatusCode == http.StatusTooManyRequests || answer.StatusCode == http.StatusServiceUnavailable)
	return &failure{reason: reason, retryAfter: wait, busy: busy}
}

// retryAfter is the wait that an answer asks for, up to maxWait. It is zero if that is past or cannot be read.
func retryAfter(header http.Header) time.Duration {
	seconds, _ := strconv.ParseUint(header.Get("Retry-After"), 10, 31) // the largest, if there are too many
	wait := time.Duration(seconds) * time.Second
	if until, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		now, err := http.ParseTime(header.Get("Date")) // the receiver's clock may differ from ours
		if err != nil {
			now = time.Now()
		}
		wait = until.Sub(now)
	}
	return min(max(wait, 0), maxWait)
}

// signed sends a webhook to an app. It is nil if there is no body.
func signed(app *account.App, id uuid.UUID, body []byte) Send {
	if body == nil {
		return nil
	}
	return func(ctx context.Context, client *http.Client) (*http.Response, error) {
		request, err := newRequest(ctx, app, id.String(), body)
		if err != nil {
			return nil, err
		}
		return client.Do(request)
	}
}

// newRequest signs with each of the app's secrets, so that its receiver can change over in its own time.
func newRequest(ctx context.Context, app *account.App, id string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, app.WebhookURL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	now := time.Now()
	signatures := make([]string, len(app.Keys))
	for i, key := range app.Keys {
		signer, err := standard.NewWebhook(key.WebhookSecret)
		if err == nil {
			signatures[i], err = signer.Sign(id, now, body)
		}
		if err != nil {
			return nil, err
		}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Parlor")
	request.Header.Set(standard.HeaderWebhookID, id)
	request.Header.Set(standard.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standard.HeaderWebhookSignature, strings.Join(signatures, " "))
	request.Header["Idempotency-Key"] = nil // unsent, but net/http then tries again at once if an idle connection was closed
	return request, nil
}

func explain(err error) *failure {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		if wrapped.Timeout() {
			return &failure{reason: "timeout: no answer within " + timeout.String()}
		}
		err = wrapped.Err
	}
	cause := "connection"
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		cause = "dns"
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		cause = "certificate"
	}
	// net/http puts in quotes what it repeats of an answer, which may in turn repeat the URL.
	detail, _, _ := strings.Cut(err.Error(), `"`)
	detail = strings.Trim(strconv.QuoteToASCII(detail), `": `) // it goes to a terminal
	return &failure{reason: cause + ": " + detail[:min(len(detail), maxReason)]}
}
