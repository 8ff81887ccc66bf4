// Generated from api/openapi.json by `make web`. Do not edit.

export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Is the process alive?
         * @description It does not touch the database, so it holds while that is away.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Can it take requests?
         * @description It fails while the database is away or takes no writes, and during shutdown.
         */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/advice/yahtzee": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get exact advice for any position
         * @description Needs no table, so it serves people who play with real dice too. Each of the moves can be sent back whole, as the body of its action. The first request under house rules, or to a server that has just started, can take a few seconds.
         */
        post: operations["adviseYahtzee"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your app's players
         * @description In the database's order of their external ids. Those who are erased are left out.
         */
        get: operations["listAppPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/players/{external_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of your app's players */
        get: operations["getAppPlayer"];
        /**
         * Make or rename one of your app's players
         * @description Calls that race make one player. A call for an external id that has just been erased takes 1.5 s, so that every node then acts as the new player. A name that the operator has chosen stays. They count as having a login, for leaderboards and ratings. To act as them on any other route, send your key with `Parlor-Player: EXTERNAL_ID`. The callbacks here are the webhooks that you then get about them.
         */
        put: operations["putAppPlayer"];
        post?: never;
        /**
         * Erase one of your app's players
         * @description As if they had erased themselves. The external id is forgotten too, so putting it again makes a new player. If they are banned, a hash of it is kept, and putting it again is refused with `banned`.
         */
        delete: operations["eraseAppPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/players/{external_id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign one of your app's players in on a device
         * @description The token is that player's own, and can do nothing of your app's. It lasts until it is signed out.
         */
        post: operations["signInAppPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Analyse a finished game
         * @description In Yahtzee each seat's total splits exactly: total = par + luck − cost − unplayed.
         */
        get: operations["getAnalysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/clock-calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call the clock on whoever keeps you waiting
         * @description In a game with no clock, from its `clock_callable_at`. The awaited seat gets 60 s. Then the normal bot plays its turns, each after 5 s, until the person moves or returns. It resigns nobody.
         */
        post: operations["callClock"];
        /**
         * Take your seats back from the bot
         * @description After a called clock has run out on you. Making a move does the same for its seat.
         */
        delete: operations["returnToGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game's events */
        get: operations["listGameEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a finished game
         * @description The whole game in one file, with every card open. `parlor verify` checks it and `parlor replay` prints it, with no server.
         */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/frozen-dice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Freeze dice
         * @description After the first or second roll. It leaves the prompt open.
         */
        put: operations["freeze"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a hint
         * @description At a practice table, it ranks your moves now, and needs a token. Each can be sent back whole, as the body of its action. With real dice, add them to a roll.
         *     With `at`, it is a past hint: anyone who may replay a finished game gets the moves that a seat had there, valued on what that seat could see, each with its cost, grade and reason.
         */
        get: operations["getHint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play a card
         * @description The server then draws your next one. Each card in your hand says whether it is playable and what count it leaves.
         */
        post: operations["playCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Replay a game, step by step
         * @description Every step so far, ready to draw. Steps have no actions.
         */
        get: operations["replayGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resignations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up
         * @description At any time, in or out of turn. You stay at the table.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll the dice
         * @description Up to three times a turn. You ask for the first roll too.
         */
        post: operations["roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a box
         * @description After any roll; it ends the turn. The Game's state.scorable lists the legal boxes and their points.
         */
        post: operations["score"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/takebacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back the last entry
         * @description Only with the option real_dice. It undoes the last roll or score that stands, if that is yours, and opens a new prompt. Send it again to go further back. A finished game never reopens.
         */
        post: operations["takeBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/vote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Vote to hit or stand
         * @description You may change your vote while the ballot is open. It closes when everyone has voted, or at its deadline.
         */
        put: operations["vote"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invites/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look up an invite code */
        get: operations["getInvite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the kinds of game */
        get: operations["listKinds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a leaderboard
         * @description Ranked games of players who have a login or an app and are not automated, without wins that were gifts. These are friendly boards: nothing detects outside help.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{kind}/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find one player on a leaderboard
         * @description It is not found if they are not on that board. Below the first thousand, the rank may lag up to a minute behind other players' games.
         */
        get: operations["getStanding"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your leagues
         * @description All of them, the latest to change first.
         */
        get: operations["listLeagues"];
        put?: never;
        /**
         * Create a league
         * @description You become its organizer, and sit out until you join it. Share its `invite_code`.
         */
        post: operations["createLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a league
         * @description With its members and its latest round. To anyone but a member it is not found.
         */
        get: operations["getLeague"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a league, or hand it over
         * @description For the organizer. The tables' settings apply from the next round.
         */
        patch: operations["changeLeague"];
        trace?: never;
    };
    "/v1/leagues/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a league
         * @description You play from the next round. If you are a member already, such as its organizer, you stop sitting out. `GET /v1/invites/{code}` finds the league's id.
         */
        post: operations["joinLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/members/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave a league, or remove a member
         * @description They leave their table too, once its running game has ended. Their results stay. A removal changes the invite code. If the organizer leaves, the member who joined first organizes.
         */
        delete: operations["removeLeagueMember"];
        options?: never;
        head?: never;
        /**
         * Sit out, or play again
         * @description For the member or the organizer. Whoever sits out has no seat in the rounds to come. Unless a game is running at their table, they also give that up, so that the others there can go on.
         */
        patch: operations["changeLeagueMember"];
        trace?: never;
    };
    "/v1/leagues/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a season's rounds
         * @description The latest comes first, and a page has at most ten.
         */
        get: operations["listRounds"];
        put?: never;
        /**
         * Begin a round
         * @description For the organizer. It seats every member who is not sitting out, with others of like standing. Each table is in its players' inboxes, starts when they are all ready, and closes after one game or one match. The round ends when its last table closes.
         */
        post: operations["beginRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/rounds/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a round */
        get: operations["getRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/rounds/{number}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a round
         * @description For the organizer. Its tables close, and whoever came wins over whoever did not. A running game is called off, and those still in it draw. A match goes by its score so far.
         */
        post: operations["endRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a league's seasons
         * @description All of them, the current one first. Read one's standings or rounds with `season`.
         */
        get: operations["listSeasons"];
        put?: never;
        /**
         * Begin a season
         * @description For the organizer, between rounds. The standings start at nothing, and past seasons stay readable. If the current season has had no round, you get that one.
         */
        post: operations["beginSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a season's standings
         * @description A player gets 2 points for each player or team at their table who finishes below them, and 1 for each who finishes level. An empty seat counts as level, so a bye scores as a draw. Whoever did not come gets nothing. A table's result is here as soon as it closes.
         */
        get: operations["getStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Become a player
         * @description Makes a guest and their token. Start here. `GET /v1/server` says whether that takes an invite code, or is refused.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your own player */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Erase yourself
         * @description Leaves every table, resigning running games, and removes your name, login, tokens and every name that you typed. Past games stay replayable under "Former player". A client_seed that you sent stays in them. A banned player may call it too, and the ban then goes on against hashes of their username and external id.
         */
        delete: operations["eraseMe"];
        options?: never;
        head?: never;
        /**
         * Change your name
         * @description Past games show the new name too.
         */
        patch: operations["renameMe"];
        trace?: never;
    };
    "/v1/players/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players whom you have blocked */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/blocks/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description Their invitations and reactions no longer reach you, and no seek pairs the two of you. They cannot join a table that you host. If they start a game at a table that you share, or it starts by itself, you sit out. They are not told why.
         */
        put: operations["block"];
        post?: never;
        /**
         * Unblock a player
         * @description Invitations that they sent while blocked stay unseen.
         */
        delete: operations["unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all your games
         * @description The export of each finished game in your history, one to a line, the latest to start first. It takes the filters of the list of your games, but refuses status=playing. `parlor verify` checks the whole file. If it cannot be sent to its end, the connection breaks. A banned player may call it too.
         */
        get: operations["exportMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what waits for you
         * @description An item is a `turn`, an `invitation` to a table with a free seat, `ready` when others are ready for a game and you are not, or `start` when another player is ready and the game is yours to start. The soonest deadline comes first. It covers your latest 1,000 running games, and as many tables between games.
         */
        get: operations["getInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add or change your login
         * @description A login keeps your history on other devices and puts you on the leaderboards. Changing the password signs your other devices out. Tries at the current password count as attempts to sign in.
         */
        put: operations["setLogin"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/push-subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Have this device alerted
         * @description An item that has waited in your inbox for a minute is then sent to it by Web Push, as JSON with the item's `type` and `table_id`, a `title` and a `body`. A token has one subscription, which ends with it. The endpoint must be HTTPS, at a browser's push service or at a host that the operator has listed. An app's key cannot subscribe, but its players' tokens can.
         */
        put: operations["subscribeToPushes"];
        post?: never;
        /** Stop alerting this device */
        delete: operations["unsubscribeFromPushes"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that signs you in on another device
         * @description It works once, within ten minutes, at `POST /v1/tokens`. A player has one code at a time, so this ends any other. So does a sign-out, a new password or a ban. Retry with the same token or app key.
         */
        post: operations["createSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow your inbox live
         * @description Answers with server-sent events. A frame called `inbox` holds your whole Inbox: you get one on connecting, and a new one whenever it changes. One stream serves all your tables, and keeps your seeks from lapsing. Signing out ends it. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["streamInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/stream-tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a ticket for your inbox's stream
         * @description As for a table's stream: open `/v1/players/me/stream?ticket=…` with it, and nothing else, for 12 hours or until you sign out.
         */
        post: operations["createInboxTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a player */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's games
         * @description The latest to start comes first. Others see only the games at public tables, and with opponent=me all that they played against this player. A game that you may not open is left out.
         */
        get: operations["listPlayerGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Tell a player's skill from their luck
         * @description Over their latest 50 full cards, practice included, but none of which a bot played more than two turns. Others see only those at public tables.
         */
        get: operations["getProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's stats
         * @description One item for each kind of game. Each seat of a Game says in `counts` whether it is in here.
         *     With `opponent`, it covers the games that the two played on different sides and that count for both. Whoever finished ahead of the other has the win, even if a third player won the game. Others than those two get only the games at public tables.
         */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the key to subscribe to pushes with
         * @description Pass it to the browser's `pushManager.subscribe` as `applicationServerKey`. Parlor makes it once, and every node has the same.
         */
        get: operations["getPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the reactions
         * @description All that a member can say at a table, with the words to show for each.
         */
        get: operations["listReactions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seeks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find an opponent
         * @description Seats you at the oldest table that waits with the same kind, seats and clock, or makes one. Its game starts when it is full; leave it to cancel. The seek lapses at the Table's `seek.lapses_at`, unless you repeat it or have a stream open. On a clock under an hour it also ends when your last device signs out, or you begin another such game with a person. Repeating it gives the same table, until you have moved there.
         */
        post: operations["seek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether this server takes new players
         * @description Ask before you offer a visitor a seat. Logins, sign-in codes and apps work in every mode.
         */
        get: operations["getServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the lobby, or your own tables */
        get: operations["listTables"];
        put?: never;
        /**
         * Create a table
         * @description You become its host and first member. Then start a game at it, unless it starts by itself.
         */
        post: operations["createTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a table */
        get: operations["getTable"];
        put?: never;
        post?: never;
        /**
         * Close a table
         * @description For the host, between games. A closed table stays readable.
         */
        delete: operations["closeTable"];
        options?: never;
        head?: never;
        /**
         * Change a table, or hand it over
         * @description For the host, between games. After a change of clock, options or match, the others are no longer ready. A change of match also puts the scores back to nothing.
         */
        patch: operations["changeTable"];
        trace?: never;
    };
    "/v1/tables/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a table's log */
        get: operations["listTableEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a table's games */
        get: operations["listTableGames"];
        put?: never;
        /**
         * Start a game, or a rematch
         * @description The host starts a table's first game, and any member a later one. At a public table, so may a member who has been ready for five minutes. Starting says that you are ready, and seats you again after a time-out.
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite a player
         * @description For any member. The player finds it in their inbox while the table has a free seat, may read the Table, and accepts by joining, even if it is private. It lasts a week, and ends with the table or when you leave. Inviting them again renews it.
         */
        post: operations["invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/invitations/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Decline or withdraw an invitation
         * @description The invited player declines, and the sender then sees it in the Table's `declined`. A member withdraws their own, and the host anyone's.
         */
        delete: operations["endInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a table's matches
         * @description The current one comes first. An endless score is a match too, which nothing decides.
         */
        get: operations["listMatches"];
        put?: never;
        /**
         * Begin a match, or reset the score
         * @description For the host, between games. Every score goes back to nothing, and an undecided match is stopped with no winner. After a decided one this is not needed, since the next game begins another.
         */
        post: operations["beginMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a table, or add a bot or a local member
         * @description Between games, unless you send next_game. Joining says that you are ready, and seats you again after a time-out. Whoever comes back has their running score again.
         */
        post: operations["addMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/members/{member_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a member */
        get: operations["getMember"];
        put?: never;
        post?: never;
        /**
         * Leave a table, or remove a member
         * @description You may leave at any time, with your local members, which resigns a running game unless you have no decision left in it. The next person becomes host, and a table with no person left closes. The host removes others, even one who has left, which bars a player and changes the invite code, but leaves them the games that they sat in. Whoever sits in a running game is `leaving` until it ends, or with real dice resigns at once.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /**
         * Be ready, sit out, change team or rename
         * @description All that you send happens, or none of it. At a table that starts by itself, the answer may show a new game.
         */
        patch: operations["changeMember"];
        trace?: never;
    };
    "/v1/tables/{id}/reactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say a word at a table
         * @description For any member, in a game or between games. Whoever reads the table gets a member_reacted event, and no new Table or Game. It is no move, and changes no deadline. A player may send 5 at once, and then one every 3 seconds.
         */
        post: operations["react"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a table live
         * @description Answers with server-sent events. A frame with no name holds one Event, and has its seq as id. A frame called `table` or `game` holds that thing as you see it now: you get one of each when you have caught up, and a new one whenever it changes, or a name in it does. Each game_finished that you are sent is followed by its game's last frame, even if the next game has begun. To pick up exactly where you left off, send Last-Event-ID or `after`; the header wins. Otherwise you get only what happens from now on. Signing out ends the stream, and so do a ban, and leaving a private table or the league by which you watch it. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["streamTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/stream-tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a ticket for the stream
         * @description For EventSource, which cannot carry your token: open `stream?ticket=…` instead. The ticket is good for this one stream and nothing else, as often as needed, until it expires in 12 hours or you sign out.
         */
        post: operations["createTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description With a username and a password, or with a sign-in code, which is then used up. A wrong username and a wrong password get the same answer.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description Ends this token, its stream tickets and its open streams. A guest who signs out on their last device cannot come back without the operator, and so leaves each table, once its running game has ended. With an app's key, it ends all the player's own tokens instead, and the tickets that were made for them with a key.
         */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AddMemberRequest: {
            /** @description Add this bot, as the host, instead of joining. */
            bot?: components["schemas"]["BotRequest"];
            /** @description Send something random: then nobody else can have chosen the next game's dice. It is public for ever, and stays in the log even if you erase yourself, so put nothing personal in it. */
            client_seed?: string;
            /** @description Needed to join a private table, unless you are invited. */
            invite_code?: string | null;
            /** @description Add someone who shares your device, instead of joining. */
            local_name?: string;
            /** @description If a game is running, join for the next one. */
            next_game?: boolean;
            /** @description Take no seat. */
            sitting_out?: boolean;
            /** @description Defaults to the smaller team, red when they are equal. */
            team?: components["schemas"]["Team"];
        };
        Advice: {
            /**
             * @description The points still to come under best play.
             * @example 254.5877
             */
            expected_remaining: number;
            /** @description Every distinct move, the best for points first. */
            moves: components["schemas"]["AdvisedMove"][];
            /**
             * @description In Yahtzee with rivals: the best of the moves' chances of winning. A shared first place is split evenly.
             * @example 0.62
             */
            win_chance?: number;
            /** @description With win_chance: whether it and those of the moves are exact, as in a game's last two turns. */
            win_chance_exact?: boolean;
        };
        AdvisedMove: {
            /** @enum {string} */
            action: "roll" | "score";
            /** @description With score. */
            category?: components["schemas"]["Category"];
            /** @example 251.2 */
            expected_remaining: number;
            /**
             * @description With roll.
             * @example [
             *       0,
             *       1,
             *       3
             *     ]
             */
            frozen?: number[];
            /**
             * @description With score: what goes in the box, without bonuses.
             * @example 6
             */
            points?: number;
            /**
             * @description With rivals.
             * @example 0.62
             */
            win_chance?: number;
        };
        Aim: {
            /** @description yahtzee stands for five alike, even once that box is filled. */
            category: components["schemas"]["Category"];
            /**
             * @description After the better roll.
             * @example 0.5177
             */
            chance: number;
            /**
             * @description After the move that was made.
             * @example 0
             */
            chance_made: number;
            /**
             * @description At least this many in the box. 0 stands for any that make its pattern.
             * @example 0
             */
            points: number;
        };
        Analysis: {
            decisions: components["schemas"]["Decision"][];
            /** @description The values are not exact. */
            estimate: boolean;
            seats: components["schemas"]["SeatAnalysis"][];
            /** @description Null if no winner's chance ever rose. */
            turning_point: {
                /** @example 0.81 */
                after: number;
                /** @example 0.34 */
                before: number;
                /**
                 * @description The one whose answer led to it, as in a decision. Null after the deal or a resignation.
                 * @example 31
                 */
                prompt: number | null;
                /**
                 * @description Whose chance it is.
                 * @example 0
                 */
                seat: number;
                /** @example 58 */
                seq: number;
            } | null;
            unit: components["schemas"]["Unit"];
            /** @description At the start, after each move that changed them, and the result. They are estimates that use every card. Empty in a game for one. */
            win_chances: components["schemas"]["WinChances"][];
        };
        AppPlayer: {
            /** @description It has declared itself a program. */
            automated: boolean;
            /** @description Whoever runs the server has banned them, so their name is hidden, and calls as them are refused, except to export and to erase. */
            banned: boolean;
            /** @example user-17 */
            external_id: string;
            /** Format: uuid */
            id: string;
            /** @example Ada */
            name: string;
        };
        AppPlayerPage: {
            items: components["schemas"]["AppPlayer"][];
            next_cursor: string | null;
        };
        AppPlayerRequest: {
            /**
             * @description A program plays. It is settled when the player is made.
             * @example false
             */
            automated?: boolean;
            /**
             * @description 1 to 40 printable characters.
             * @example Ada
             */
            name: string;
        };
        AppSeat: {
            /** @description Its player has declared itself a program. */
            automated: boolean;
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            counts: components["schemas"]["Counts"];
            /**
             * @description Null unless its player is your app's.
             * @example user-17
             */
            external_id: string | null;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /** @example Ada */
            name: string;
            /**
             * @description From 1, and shared by team-mates and by those who tie. Null until the game ends, for a no-show, and if it was called off.
             * @example 1
             */
            place: number | null;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            /** @example 0 */
            seat: number;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        BallotClosed: {
            teams: components["schemas"]["TeamDecision"][];
        };
        BallotClosedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["BallotClosed"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ballot_closed";
        };
        BallotOpened: {
            /** Format: date-time */
            deadline: string;
            /** @example 1 */
            prompt: number;
            teams: components["schemas"]["Team"][];
        };
        BallotOpenedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["BallotOpened"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ballot_opened";
        };
        BeginRoundRequest: {
            /**
             * Format: date-time
             * @description Or at this time, within 90 days. With neither, it has no deadline.
             */
            deadline?: string;
            /** @description The round ends by itself after this long. */
            seconds?: number;
        };
        BetterRoll: {
            /** @description The score, not yet on the dice, that accounts for more of that than any other. Null if none accounts for half. */
            aim: {
                /** @description yahtzee stands for five alike, even once that box is filled. */
                category: components["schemas"]["Category"];
                /**
                 * @description After the better roll.
                 * @example 0.5177
                 */
                chance: number;
                /**
                 * @description After the move that was made.
                 * @example 0
                 */
                chance_made: number;
                /**
                 * @description At least this many in the box. 0 stands for any that make its pattern.
                 * @example 0
                 */
                points: number;
            } | null;
            /**
             * @description How many more points it brings, on average.
             * @example 14.2
             */
            gain: number;
            /**
             * @description The faces to keep, rising.
             * @example [
             *       6,
             *       6,
             *       6
             *     ]
             */
            keep: number[];
        };
        BlackjackGame: {
            /**
             * @description What you may do now.
             * @example [
             *       "roll",
             *       "freeze",
             *       "score",
             *       "resign"
             *     ]
             */
            actions: string[];
            /** @description Whoever runs the server ended it, or its league's round ended. Show that in place of its result. */
            called_off: boolean;
            /**
             * Format: date-time
             * @description While there is no deadline: from when the others may call the clock.
             */
            clock_callable_at: string | null;
            /** Format: date-time */
            deadline: string | null;
            fairness: components["schemas"]["Fairness"];
            /** @example 3 */
            first_seq: number;
            /** Format: uuid */
            id: string;
            /**
             * Format: date-time
             * @description While there is no deadline: when the awaited seat resigns, after 30 days.
             */
            idle_deadline: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "blackjack";
            /**
             * @description Of the game at its table.
             * @example 1
             */
            number: number;
            options: components["schemas"]["BlackjackOptions"];
            practice: boolean;
            /**
             * @description The open decision. Send it with your move.
             * @example 3
             */
            prompt: number | null;
            ranked: boolean;
            /** @description Its result may change ratings. That is settled as it starts, unless it is restored or called off. */
            rated: boolean;
            result: {
                /** @description Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere. */
                called_off?: boolean;
                reason: components["schemas"]["Reason"];
                seats: components["schemas"]["SeatResult"][];
            } | null;
            seats: components["schemas"]["Seat"][];
            /**
             * @description Of the game's latest event.
             * @example 9
             */
            seq: number;
            state: components["schemas"]["BlackjackState"];
            status: components["schemas"]["GameStatus"];
            /** Format: uuid */
            table_id: string;
            /**
             * @description Count down from this; a device's clock may be wrong.
             * @example 28400
             */
            time_left_ms: number | null;
            /** @description Once it has ended: those to which the way it went gives no result in stats. */
            uncounted_seats: number[];
            /** @description Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting. Later releases add to the values of UnrankedReason, which are now `practice`, `private`, `local_member`, `easy_bot`, `house_rules`, `restored`, `called_off`, `no_show`. */
            unranked_reason: string | null;
            /**
             * @example [
             *       0
             *     ]
             */
            waiting_for: number[];
            /**
             * @example [
             *       0
             *     ]
             */
            your_seats: number[];
        };
        BlackjackKindInfo: {
            /**
             * @description What its leaderboards may be sorted by.
             * @example [
             *       "wins",
             *       "points",
             *       "best",
             *       "rating"
             *     ]
             */
            boards: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "blackjack";
            /** @example 4 */
            max_seats: number;
            /** @example 1 */
            min_seats: number;
            /**
             * @description The default, if the game always has a clock.
             * @example 30
             */
            move_seconds: number | null;
            /** @example Yahtzee */
            name: string;
            options: components["schemas"]["BlackjackOptions"];
            /** @description Short paragraphs, for those options. */
            rules: string[];
            /** @description Local members are allowed. */
            shared_device: boolean;
            teams: components["schemas"]["Team"][];
            /**
             * @description A paragraph of the rules for a table with move_seconds.
             * @example When time runs out, a bot plays the turn.
             */
            with_clock: string;
            /**
             * @description The same for one without. Null if it always has a clock.
             * @example Nobody is hurried.
             */
            without_clock: string | null;
        };
        BlackjackLeague: {
            clock_per: components["schemas"]["ClockPer"];
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
            /** @example K7Q-M2X-WD9 */
            invite_code: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "blackjack";
            /** @description The match that each table plays. Null for one game. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 2 */
            max_seats: number;
            /** @description In joining order. */
            members: components["schemas"]["LeagueMember"][];
            /** @example 60 */
            move_seconds: number | null;
            /** @example Friday league */
            name: string;
            options: components["schemas"]["BlackjackOptions"];
            /**
             * Format: uuid
             * @description A player's id.
             */
            organizer_id: string;
            /** @description The current season's latest. */
            round: {
                /** @description The odd one out of a round of duels. */
                bye: {
                    /** @description It has declared itself a program. */
                    automated: boolean;
                    /**
                     * @description Only with an app's key, and only if the player is that app's.
                     * @example user-17
                     */
                    external_id?: string;
                    /** Format: uuid */
                    id: string;
                    /** @example Ada */
                    name: string;
                } | null;
                /** Format: date-time */
                deadline: string | null;
                /** Format: date-time */
                ended_at: string | null;
                /**
                 * @description From 1 in each season.
                 * @example 3
                 */
                number: number;
                /** @example 1 */
                season: number;
                /** Format: date-time */
                started_at: string;
                /** @enum {string} */
                status: "running" | "ended";
                /** @description The leaders' comes first. */
                tables: components["schemas"]["RoundTable"][];
                /**
                 * Format: uuid
                 * @description Null if the round gave you none, or you have left it.
                 */
                your_table_id: string | null;
            } | null;
            /**
             * @description How many that season has begun.
             * @example 3
             */
            rounds: number;
            /**
             * @description The current one.
             * @example 1
             */
            season: number;
            /**
             * @description How many members it has.
             * @example 13
             */
            size: number;
        };
        BlackjackOptions: {
            /** @description What a team does when its vote is split evenly. */
            tie_break: components["schemas"]["TieBreak"];
        };
        BlackjackState: {
            /** @description What the caller may vote for now. */
            choices: components["schemas"]["Choice"][];
            /** @example 1 */
            round: number;
            /** @description Every finished round, oldest first. */
            showdowns: components["schemas"]["RoundFinished"][];
            teams: components["schemas"]["BlackjackTeam"][];
        };
        BlackjackTable: {
            /**
             * @description What you may do now.
             * @example [
             *       "start",
             *       "leave"
             *     ]
             */
            actions: string[];
            auto_start: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            clock_per: components["schemas"]["ClockPer"];
            /**
             * Format: date-time
             * @description With auto_start: when it closes if it has had no game.
             */
            closes_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The one that the scores belong to. A decided one stays until the next game starts. */
            current_match: components["schemas"]["MatchState"];
            /** @description Your own that were declined since the latest game began. */
            declined: components["schemas"]["Invitation"][];
            /**
             * @description In the next game. A member who is leaving keeps theirs until then.
             * @example 2
             */
            free_seats: number;
            /**
             * Format: uuid
             * @description The latest game.
             */
            game_id: string | null;
            /** @example 3 */
            games_played: number;
            /**
             * Format: uuid
             * @description A player's id.
             */
            host_id: string;
            /** Format: uuid */
            id: string;
            /** @description Your own that are open. */
            invitations: components["schemas"]["Invitation"][];
            /**
             * @description Null to non-members, and at a table that a seek or a league made.
             * @example K7QM-2XWD
             */
            invite_code: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "blackjack";
            /** @description What decides a match. Null for an endless score. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 4 */
            max_seats: number;
            /**
             * Format: date-time
             * @description From when you may start the first game in the host's place.
             */
            may_start_at: string | null;
            /** @description In joining order, with the last 100 who left. */
            members: components["schemas"]["Member"][];
            /** @example 30 */
            move_seconds: number | null;
            /** @example Friday night */
            name: string;
            /** @description The SHA-256 of the next game's seed. */
            next_commitment: string;
            options: components["schemas"]["BlackjackOptions"];
            /**
             * Format: date-time
             * @description When that game ended, or began if it is running.
             */
            played_at: string | null;
            practice: boolean;
            /**
             * Format: date-time
             * @description With auto_start: when whoever is not ready sits out. In a league: when the round ends.
             */
            ready_deadline: string | null;
            /** @description Null unless a league made the table. Then nobody joins it, and its host has no powers. */
            round: {
                /**
                 * Format: date-time
                 * @description When it ends by itself, if it does.
                 */
                deadline?: string;
                /** Format: uuid */
                league_id: string;
                /** @example 3 */
                number: number;
                /** @example 1 */
                season: number;
                /**
                 * @description How many players or teams its largest table has. Every table is scored as if it had as many.
                 * @example 2
                 */
                sides: number;
            } | null;
            /** @description Null unless a seek made the table. Then only seeks join it, and its host has no powers. */
            seek: {
                /**
                 * Format: date-time
                 * @description When bots take the free seats, if a seeker has asked for that.
                 */
                bots_at: string | null;
                /**
                 * Format: date-time
                 * @description When your own seek lapses, unless it is repeated.
                 */
                lapses_at: string | null;
            } | null;
            /**
             * @description Of the table's latest event.
             * @example 57
             */
            seq: number;
            status: components["schemas"]["TableStatus"];
            /** @description Empty in a game without teams. */
            teams: components["schemas"]["TeamScore"][];
            visibility: components["schemas"]["Visibility"];
            /** @description Your own, then your local members'. */
            your_member_ids: string[];
        };
        BlackjackTeam: {
            /**
             * @description Over 21. Null whenever the total is.
             * @example false
             */
            bust: boolean | null;
            /**
             * @description A card that lies face down is null.
             * @example [
             *       "KH",
             *       "4D"
             *     ]
             */
            cards: (string | null)[];
            stood: boolean;
            team: components["schemas"]["Team"];
            /**
             * @description Null outside the team until the showdown.
             * @example 14
             */
            total: number | null;
            /** @description Those who have voted in the open ballot. */
            votes: components["schemas"]["BlackjackVote"][];
        };
        BlackjackVote: {
            /**
             * @description Null outside the team.
             * @enum {string|null}
             */
            choice: "hit" | "stand" | null;
            /** @example 0 */
            seat: number;
        };
        Bot: {
            level: components["schemas"]["Level"];
            personality: components["schemas"]["Personality"];
            /** @description In a game for points, hard then plays for first place and not for the highest score. */
            plays_to_win?: boolean;
        };
        BotRequest: {
            /** @description Defaults to normal. */
            level?: components["schemas"]["Level"];
            /** @description Defaults to one that suits its personality. */
            name?: string;
            /** @description Defaults to smug. */
            personality?: components["schemas"]["Personality"];
            /** @description Matters only for hard in Yahtzee, which then heeds the other cards, and takes risks when behind. */
            plays_to_win?: boolean;
            /** @description Defaults to the smaller team. */
            team?: components["schemas"]["Team"];
        };
        BotSpoke: {
            occasion: components["schemas"]["Occasion"];
            /** @example I would say that was close, but I was raised not to fib. */
            text: string;
        };
        BotSpokeEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["BotSpoke"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bot_spoke";
        };
        CardDealt: {
            /**
             * @description Null outside the team, unless face up.
             * @example KH
             */
            card: string | null;
            /** @description True for a team's first card of a round. */
            face_up: boolean;
            team: components["schemas"]["Team"];
        };
        CardDealtEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["CardDealt"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_dealt";
        };
        CardDrawn: {
            /**
             * @description Null to all but that seat.
             * @example 7C
             */
            card: string | null;
        };
        CardDrawnEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["CardDrawn"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_drawn";
        };
        CardPlayed: {
            /** @example QD */
            card: string;
            /** @example 92 */
            count: number;
            direction: components["schemas"]["NinetyNineDirection"];
            effect: components["schemas"]["NinetyNineEffect"];
            /**
             * @description The seat that loses its turn, if any.
             * @example 1
             */
            skipped: number | null;
        };
        CardPlayedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["CardPlayed"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_played";
        };
        /** @enum {string} */
        Category: "ones" | "twos" | "threes" | "fours" | "fives" | "sixes" | "three_of_a_kind" | "four_of_a_kind" | "full_house" | "small_straight" | "large_straight" | "yahtzee" | "chance";
        CategoryScored: {
            category: components["schemas"]["Category"];
            /**
             * @description What goes in the box.
             * @example 6
             */
            points: number;
            /**
             * @description 35 if this took the upper boxes to 63.
             * @example 0
             */
            upper_bonus: number;
            /**
             * @description 100 for an extra Yahtzee after one that scored 50.
             * @example 0
             */
            yahtzee_bonus: number;
        };
        CategoryScoredEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["CategoryScored"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "category_scored";
        };
        /** @enum {string} */
        Cause: "gave_up" | "left_table" | "timed_out" | "abandoned";
        ChangeLeagueMemberRequest: {
            sitting_out: boolean;
        };
        ChangeLeagueRequest: {
            /** @description False takes the clock away, except in Blackjack. */
            clock?: boolean;
            /** @description Defaults to move. With turn, a whole turn has one deadline. */
            clock_per?: components["schemas"]["ClockPer"];
            /** @description The match that each table plays. By default, or with {}, it plays one game. */
            match?: components["schemas"]["MatchGoalRequest"];
            /** @description The most at one table. Defaults to the game's most. */
            max_seats?: number;
            /** @description Defaults to 30 in Blackjack, else no clock. */
            move_seconds?: number;
            /** @example Friday league */
            name?: string;
            /** @description The game's own. Those left out stay as they are. */
            options?: components["schemas"]["GameOptions"];
            /**
             * Format: uuid
             * @description The member to whom you hand the league.
             */
            organizer_id?: string;
        };
        ChangeMemberRequest: {
            /** @description Send something random: then nobody else can have chosen the next game's dice. It is public for ever, and stays in the log even if you erase yourself, so put nothing personal in it. */
            client_seed?: string;
            /** @description A new one for a local member of yours. */
            name?: string;
            /** @description Your word on the next game, for your local members too. On a clock under an hour it lapses if you go away. After a time-out, true also seats you again if there is room. */
            ready?: boolean;
            /** @description From the next game on. The host may set it too, but only you can end it. */
            sitting_out?: boolean;
            /** @description Between games. You move yourself; the host moves anyone. */
            team?: components["schemas"]["Team"];
        };
        ChangeTableRequest: {
            /** @description Start each game once every seat is taken and everyone is ready. */
            auto_start?: boolean;
            /** @description Defaults to 800. With 0, a move's answer holds the bots' replies. */
            bot_delay_ms?: number;
            /** @description False takes the clock away, except in Blackjack. */
            clock?: boolean;
            /** @description Defaults to move. With turn, a whole turn has one deadline. */
            clock_per?: components["schemas"]["ClockPer"];
            /**
             * Format: uuid
             * @description The player to whom you hand the table. By itself, it works during a game too.
             */
            host_id?: string;
            /** @description What decides a match. By default, or with {}, the score is endless. */
            match?: components["schemas"]["MatchGoalRequest"];
            /** @description Bots included. Defaults to the game's most. */
            max_seats?: number;
            /** @description Defaults to 30 in Blackjack, else 120 at a public table, else no clock. */
            move_seconds?: number;
            /** @example Friday night */
            name?: string;
            /** @description The game's own. Those left out stay as they are. */
            options?: components["schemas"]["GameOptions"];
        };
        /** @enum {string} */
        Choice: "hit" | "stand";
        ClockCallRequest: {
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
        };
        ClockCalled: {
            /** Format: date-time */
            deadline: string;
            /** @example 3 */
            prompt: number;
        };
        ClockCalledEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["ClockCalled"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_called";
        };
        /** @enum {string} */
        ClockPer: "move" | "turn";
        ClockRestarted: {
            /** Format: date-time */
            deadline: string;
        };
        ClockRestartedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["ClockRestarted"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_restarted";
        };
        ClockRunningOut: {
            /** Format: date-time */
            deadline: string;
        };
        ClockRunningOutEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["ClockRunningOut"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_running_out";
        };
        CostSplit: {
            /**
             * @description From the upper bonus, and from the Yahtzee bonuses that 50 in the Yahtzee box opens up.
             * @example 0.6
             */
            bonuses: number;
            /**
             * @description The box that adds most to this_turn. Null unless that part is a gain.
             * @enum {string|null}
             */
            goes_for: "ones" | "twos" | "threes" | "fours" | "fives" | "sixes" | "three_of_a_kind" | "four_of_a_kind" | "full_house" | "small_straight" | "large_straight" | "yahtzee" | "chance" | null;
            /**
             * @description From the boxes left open, as if there were no upper bonus.
             * @example 19.8
             */
            open_boxes: number;
            /**
             * @description The box that adds most to open_boxes by staying open. Null unless that part is a gain.
             * @enum {string|null}
             */
            saves: "ones" | "twos" | "threes" | "fours" | "fives" | "sixes" | "three_of_a_kind" | "four_of_a_kind" | "full_house" | "small_straight" | "large_straight" | "yahtzee" | "chance" | null;
            /**
             * @description In the box that this turn fills, with any Yahtzee bonus.
             * @example -12
             */
            this_turn: number;
            /**
             * @description The part of bonuses that is from the upper bonus.
             * @example 0.6
             */
            upper_bonus: number;
        };
        Counts: {
            leaderboards: boolean;
            /**
             * @description What goes into stats, which a no-show can set apart from the result. Null if nothing does, or not yet.
             * @enum {string|null}
             */
            outcome: "win" | "draw" | "loss" | "solo" | null;
            rating: boolean;
            /** @description Why it does not count in full. Null if it does. Later releases add to the values of Exclusion, which are now `called_off`, `no_show`, `repeated_no_show`, `unopposed`, `stand_in`, `early_win`, `solo`, `unrated_opponent`, `no_clock`, `not_ready`, `duel_limit`, `bot`, `local_seat`, `not_listed`, `practice`, `restored`, `private`, `local_member`, `easy_bot`, `house_rules`, `not_rated`. */
            reason: string | null;
            stats: boolean;
            /**
             * @description That in words, fit for any reader.
             * @example Only a game with a clock is rated.
             */
            text: string | null;
        };
        CreateLeagueRequest: {
            /** @description False takes the clock away, except in Blackjack. */
            clock?: boolean;
            /** @description Defaults to move. With turn, a whole turn has one deadline. */
            clock_per?: components["schemas"]["ClockPer"];
            kind: components["schemas"]["Kind"];
            /** @description The match that each table plays. By default, or with {}, it plays one game. */
            match?: components["schemas"]["MatchGoalRequest"];
            /** @description The most at one table. Defaults to the game's most. */
            max_seats?: number;
            /** @description Defaults to 30 in Blackjack, else no clock. */
            move_seconds?: number;
            /** @example Friday league */
            name: string;
            /** @description The game's own. Those left out stay as they are. */
            options?: components["schemas"]["GameOptions"];
        };
        CreatePlayerRequest: {
            /**
             * @description For good: a program plays. It is on no leaderboard, and is paired only with those who agree.
             * @example false
             */
            automated?: boolean;
            /**
             * @description That of any table that is not closed. Needed if the server's sign_ups is `invite`, and otherwise ignored. It does not seat you.
             * @example K7QM-2XWD
             */
            invite_code?: string;
            /**
             * @description 1 to 40 printable characters.
             * @example Ada
             */
            name: string;
        };
        CreateTableRequest: {
            /** @description Start each game once every seat is taken and everyone is ready. */
            auto_start?: boolean;
            /** @description Defaults to 800. With 0, a move's answer holds the bots' replies. */
            bot_delay_ms?: number;
            /** @description They join after you, in order. */
            bots?: components["schemas"]["BotRequest"][];
            /** @description False takes the clock away, except in Blackjack. */
            clock?: boolean;
            /** @description Defaults to move. With turn, a whole turn has one deadline. */
            clock_per?: components["schemas"]["ClockPer"];
            kind: components["schemas"]["Kind"];
            /** @description What decides a match. By default, or with {}, the score is endless. */
            match?: components["schemas"]["MatchGoalRequest"];
            /** @description Bots included. Defaults to the game's most. */
            max_seats?: number;
            /** @description Defaults to 30 in Blackjack, else 120 at a public table, else no clock. */
            move_seconds?: number;
            /** @example Friday night */
            name?: string;
            /** @description The game's own. Those left out stay as they are. */
            options?: components["schemas"]["GameOptions"];
            /** @description Allows hints and seeds. Its games count toward no stats. */
            practice?: boolean;
            /** @description Host it without playing. */
            sitting_out?: boolean;
            /** @description Your own. */
            team?: components["schemas"]["Team"];
            /** @description Defaults to unlisted. */
            visibility?: components["schemas"]["Visibility"];
        };
        /** @description `best_to_win`: In Yahtzee, a move with a better chance of winning than both, if there was one. It has no effect on the cost. `reason`: Left out if it cost nothing. */
        Decision: {
            best: components["schemas"]["Suggestion"];
            best_to_win?: components["schemas"]["Suggestion"];
            /**
             * @description The best move's value less that of the move made. In 99, a move within the sampling error counts as the best.
             * @example 1.7
             */
            cost: number;
            grade: components["schemas"]["Grade"];
            move: components["schemas"]["Suggestion"];
            /** @description The Game's state, as the seat saw it. */
            position: components["schemas"]["YahtzeeState"] | components["schemas"]["BlackjackState"] | components["schemas"]["NinetyNineState"];
            /** @example 3 */
            prompt: number;
            reason?: components["schemas"]["DecisionReason"];
            /** @example 0 */
            seat: number;
            /**
             * @description Of the event that records it.
             * @example 9
             */
            seq: number;
            /** @description The seat's time had run out, and the move was made for it. */
            timed_out: boolean;
            /** @description Whether the moves' win_chance is exact, if they have one. */
            win_chance_exact?: boolean;
        };
        /** @description Narrow it by `code`. Later releases add to these; ignore one that you do not know. */
        DecisionReason: components["schemas"]["EasedTheCountDecisionReason"] | components["schemas"]["HitTooHighDecisionReason"] | components["schemas"]["HurtUpperBonusDecisionReason"] | components["schemas"]["KeptHighCardDecisionReason"] | components["schemas"]["KeptWrongDiceDecisionReason"] | components["schemas"]["PlayedToWinDecisionReason"] | components["schemas"]["RolledOnDecisionReason"] | components["schemas"]["ScoredEarlyDecisionReason"] | components["schemas"]["SpentMagicDecisionReason"] | components["schemas"]["StoodTooLowDecisionReason"] | components["schemas"]["TookFewerPointsDecisionReason"] | components["schemas"]["WrongBoxDecisionReason"] | components["schemas"]["WrongCardDecisionReason"];
        DiceFrozen: {
            /**
             * @example [
             *       0,
             *       3
             *     ]
             */
            positions: number[];
        };
        DiceFrozenEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["DiceFrozen"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice_frozen";
        };
        DiceRolled: {
            /**
             * @example [
             *       2,
             *       2,
             *       3,
             *       2,
             *       5
             *     ]
             */
            dice: number[];
            /** @description With real dice: it stands for the turn's last roll, however that was reached. */
            last?: boolean;
            /** @example 1 */
            rolls_left: number;
        };
        DiceRolledEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["DiceRolled"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice_rolled";
        };
        EasedTheCount: {
            /**
             * @description The count after the card.
             * @example 89
             */
            after: number;
            /** @example 7C */
            better: string;
            /** @example 99 */
            better_after: number;
            /** @example 0.41 */
            better_chance: number;
            /** @example 11 */
            better_fitting: number;
            /** @example 9H */
            card: string;
            /**
             * @description The share of those games that the card won.
             * @example 0.35
             */
            chance: number;
            /**
             * @description Before either.
             * @example 34
             */
            count: number;
            /**
             * @description The unseen cards that may be played on it.
             * @example 40
             */
            fitting: number;
            /**
             * @description How far apart the two can be by sampling error alone.
             * @example 0.015
             */
            margin: number;
            stuck: components["schemas"]["Stuck"];
            /**
             * @description The cards that the seat cannot place.
             * @example 40
             */
            unseen: number;
        };
        EasedTheCountDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "eased_the_count";
            figures: components["schemas"]["EasedTheCount"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        EntryTakenBack: {
            /**
             * @description The one that the entry answered. The game is as it was when that opened, under a new prompt.
             * @example 3
             */
            prompt: number;
        };
        EntryTakenBackEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["EntryTakenBack"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entry_taken_back";
        };
        /** @description Narrow it by `type`. Later releases add to these; ignore one that you do not know. */
        Event: components["schemas"]["BallotClosedEvent"] | components["schemas"]["BallotOpenedEvent"] | components["schemas"]["BotSpokeEvent"] | components["schemas"]["CardDealtEvent"] | components["schemas"]["CardDrawnEvent"] | components["schemas"]["CardPlayedEvent"] | components["schemas"]["CategoryScoredEvent"] | components["schemas"]["ClockCalledEvent"] | components["schemas"]["ClockRestartedEvent"] | components["schemas"]["ClockRunningOutEvent"] | components["schemas"]["DiceFrozenEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["EntryTakenBackEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["HandsSwappedEvent"] | components["schemas"]["HostChangedEvent"] | components["schemas"]["InvitationEndedEvent"] | components["schemas"]["MatchBegunEvent"] | components["schemas"]["MatchEndedEvent"] | components["schemas"]["MemberChangedEvent"] | components["schemas"]["MemberJoinedEvent"] | components["schemas"]["MemberLeavingEvent"] | components["schemas"]["MemberLeftEvent"] | components["schemas"]["MemberReactedEvent"] | components["schemas"]["MemberReadyEvent"] | components["schemas"]["MemberRenamedEvent"] | components["schemas"]["MemberSatInEvent"] | components["schemas"]["MemberSatOutEvent"] | components["schemas"]["PileRefilledEvent"] | components["schemas"]["PlayerInvitedEvent"] | components["schemas"]["RoundFinishedEvent"] | components["schemas"]["RoundStartedEvent"] | components["schemas"]["SeatEliminatedEvent"] | components["schemas"]["SeatResignedEvent"] | components["schemas"]["SeatReturnedEvent"] | components["schemas"]["SeatTimedOutEvent"] | components["schemas"]["SeekMadeEvent"] | components["schemas"]["TableChangedEvent"] | components["schemas"]["TableClosedEvent"] | components["schemas"]["TableCreatedEvent"] | components["schemas"]["TableReseededEvent"] | components["schemas"]["VoteCastEvent"];
        EventPage: {
            has_more: boolean;
            items: components["schemas"]["Event"][];
        };
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        EventType: "ballot_closed" | "ballot_opened" | "bot_spoke" | "card_dealt" | "card_drawn" | "card_played" | "category_scored" | "clock_called" | "clock_restarted" | "clock_running_out" | "dice_frozen" | "dice_rolled" | "entry_taken_back" | "game_finished" | "game_started" | "hands_swapped" | "host_changed" | "invitation_ended" | "match_begun" | "match_ended" | "member_changed" | "member_joined" | "member_leaving" | "member_left" | "member_reacted" | "member_ready" | "member_renamed" | "member_sat_in" | "member_sat_out" | "pile_refilled" | "player_invited" | "round_finished" | "round_started" | "seat_eliminated" | "seat_resigned" | "seat_returned" | "seat_timed_out" | "seek_made" | "table_changed" | "table_closed" | "table_created" | "table_reseeded" | "vote_cast";
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        Exclusion: "called_off" | "no_show" | "repeated_no_show" | "unopposed" | "stand_in" | "early_win" | "solo" | "unrated_opponent" | "no_clock" | "not_ready" | "duel_limit" | "bot" | "local_seat" | "not_listed" | "practice" | "restored" | "private" | "local_member" | "easy_bot" | "house_rules" | "not_rated";
        Export: {
            /** @description SHA-256 of the events, against edits. It is no signature. */
            checksum: string;
            /** @description From game_started to game_finished. */
            events: components["schemas"]["ExportEvent"][];
            fairness: components["schemas"]["ExportFairness"];
            /** Format: date-time */
            finished_at: string;
            /** @example parlor-game */
            format: string;
            /** @example 1 */
            format_version: number;
            /** Format: uuid */
            game_id: string;
            kind: components["schemas"]["Kind"];
            /**
             * @description Of the game at its table.
             * @example 1
             */
            number: number;
            options: components["schemas"]["GameOptions"];
            result: components["schemas"]["Result"];
            /** @example 1 */
            rules_version: number;
            seats: components["schemas"]["ExportSeat"][];
            /** Format: date-time */
            started_at: string;
            /** Format: uuid */
            table_id: string;
        };
        ExportEvent: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** Format: uuid */
            game_id: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description In the table's log, so numbers may be left out.
             * @example 9
             */
            seq: number;
            /** @description Later releases add to the values of EventType, which are now `ballot_closed`, `ballot_opened`, `bot_spoke`, `card_dealt`, `card_drawn`, `card_played`, `category_scored`, `clock_called`, `clock_restarted`, `clock_running_out`, `dice_frozen`, `dice_rolled`, `entry_taken_back`, `game_finished`, `game_started`, `hands_swapped`, `host_changed`, `invitation_ended`, `match_begun`, `match_ended`, `member_changed`, `member_joined`, `member_leaving`, `member_left`, `member_reacted`, `member_ready`, `member_renamed`, `member_sat_in`, `member_sat_out`, `pile_refilled`, `player_invited`, `round_finished`, `round_started`, `seat_eliminated`, `seat_resigned`, `seat_returned`, `seat_timed_out`, `seek_made`, `table_changed`, `table_closed`, `table_created`, `table_reseeded`, `vote_cast`. */
            type: string;
        };
        ExportFairness: {
            client_seed: string;
            /** @description What client_seed was made of, if several were given. */
            client_seeds?: string[];
            commitment: string;
            /** @description The dice are the players' word, and do not follow from the seeds. */
            real_dice?: boolean;
            seeded: boolean;
            server_seed: string;
        };
        ExportSeat: {
            /** @description The player has declared itself a program. Left out when false. */
            automated?: boolean;
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            /**
             * @description At the time of the export.
             * @example Ada
             */
            name: string;
            /** @example 0 */
            seat: number;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        Fairness: {
            client_seed: string;
            /** @description All that were given, of which client_seed is made. */
            client_seeds: string[];
            /** @description The SHA-256 of the server's seed, published before the start. */
            commitment: string;
            /** @description The dice are the players' word, and do not follow from the seeds. Left out when false. */
            real_dice?: boolean;
            /** @description Whoever started the game chose its seed. */
            seeded: boolean;
            /** @description Null until the game ends. */
            server_seed: string | null;
        };
        FieldError: {
            /** @example category */
            field: string;
            /** @example must be text */
            message: string;
        };
        Filling: {
            /**
             * @description The upper bonus or Yahtzee bonus that comes with it.
             * @example 0
             */
            bonus: number;
            category: components["schemas"]["Category"];
            /** @example 18 */
            points: number;
        };
        FreezeRequest: {
            /**
             * @description The whole set, 0 to 4. The others are freed.
             * @example [
             *       0,
             *       3
             *     ]
             */
            positions: number[];
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
        };
        /** @description Narrow it by `kind`. Later releases add to these; ignore one that you do not know. */
        Game: components["schemas"]["BlackjackGame"] | components["schemas"]["NinetyNineGame"] | components["schemas"]["YahtzeeGame"];
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        GameAction: "call_clock" | "return" | "resign" | "vote" | "play" | "roll" | "freeze" | "score" | "take_back";
        GameFinished: {
            result: components["schemas"]["Result"];
            server_seed: string;
        };
        GameFinishedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["GameFinished"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_finished";
        };
        GameFinishedNotice: {
            /** @description Whoever runs the server ended it, or its league's round ended. Show that in place of its result. */
            called_off: boolean;
            /** Format: uuid */
            game_id: string;
            kind: components["schemas"]["Kind"];
            ranked: boolean;
            /** @description Its result may change ratings. That is settled as it starts, unless it is restored or called off. */
            rated: boolean;
            result: components["schemas"]["Result"];
            seats: components["schemas"]["AppSeat"][];
            /** Format: uuid */
            table_id: string;
            /** @description Once it has ended: those to which the way it went gives no result in stats. */
            uncounted_seats: number[];
            /** @description Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting. Later releases add to the values of UnrankedReason, which are now `practice`, `private`, `local_member`, `easy_bot`, `house_rules`, `restored`, `called_off`, `no_show`. */
            unranked_reason: string | null;
        };
        GameFinishedWebhook: {
            data: components["schemas"]["GameFinishedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.finished";
        };
        /** @description The options of every kind. A table has, and takes, only those of its own. */
        GameOptions: {
            /**
             * @description Five alike go in an open Yahtzee box, whichever category is named.
             * @example false
             */
            auto_yahtzee?: boolean;
            /** @description Up to two of A, 2, 3, 5, 6, 7, 8, Q and K, each with a different effect, as in {"K": "skip"}. */
            extra_magic?: {
                2?: components["schemas"]["NinetyNineHouseEffect"];
                3?: components["schemas"]["NinetyNineHouseEffect"];
                4?: components["schemas"]["NinetyNineHouseEffect"];
                5?: components["schemas"]["NinetyNineHouseEffect"];
                6?: components["schemas"]["NinetyNineHouseEffect"];
                7?: components["schemas"]["NinetyNineHouseEffect"];
                8?: components["schemas"]["NinetyNineHouseEffect"];
                9?: components["schemas"]["NinetyNineHouseEffect"];
                10?: components["schemas"]["NinetyNineHouseEffect"];
                A?: components["schemas"]["NinetyNineHouseEffect"];
                J?: components["schemas"]["NinetyNineHouseEffect"];
                K?: components["schemas"]["NinetyNineHouseEffect"];
                Q?: components["schemas"]["NinetyNineHouseEffect"];
            };
            /**
             * @description The players throw their own dice and enter them. The game is practice, with no bots and no clock. Left out when false.
             * @example false
             */
            real_dice?: boolean;
            rules?: components["schemas"]["YahtzeeRuleSet"];
            /** @description What a team does when its vote is split evenly. */
            tie_break?: components["schemas"]["TieBreak"];
        };
        GamePage: {
            items: components["schemas"]["GameSummary"][];
            next_cursor: string | null;
        };
        GameStarted: {
            client_seed: string;
            /** @description What client_seed was made of, if several were given. */
            client_seeds?: string[];
            /** @description Left out for move. */
            clock_per?: components["schemas"]["ClockPer"];
            commitment: string;
            /** Format: uuid */
            game_id: string;
            kind: components["schemas"]["Kind"];
            /** @example 30 */
            move_seconds: number | null;
            next_commitment: string;
            /** @example 1 */
            number: number;
            /** @description The seat that moves first. Left out if it is (number - 1) modulo the seats. */
            opener?: number;
            options: components["schemas"]["GameOptions"];
            ranked: boolean;
            /** @description The dice are the players' word, and do not follow from the seeds. */
            real_dice?: boolean;
            seats: components["schemas"]["Sitter"][];
            seeded: boolean;
        };
        GameStartedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["GameStarted"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_started";
        };
        /** @enum {string} */
        GameStatus: "playing" | "finished";
        GameSummary: {
            /** @description Whoever runs the server ended it, or its league's round ended. Show that in place of its result. */
            called_off: boolean;
            /** Format: date-time */
            deadline: string | null;
            /** Format: date-time */
            finished_at: string | null;
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["Kind"];
            /** @example 1 */
            number: number;
            ranked: boolean;
            /** @description Its result may change ratings. That is settled as it starts, unless it is restored or called off. */
            rated: boolean;
            result: {
                /** @description Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere. */
                called_off?: boolean;
                reason: components["schemas"]["Reason"];
                seats: components["schemas"]["SeatResult"][];
            } | null;
            seats: components["schemas"]["SummarySeat"][];
            /** Format: date-time */
            started_at: string;
            status: components["schemas"]["GameStatus"];
            /** Format: uuid */
            table_id: string;
            /** @description Once it has ended: those to which the way it went gives no result in stats. */
            uncounted_seats: number[];
            /** @description Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting. Later releases add to the values of UnrankedReason, which are now `practice`, `private`, `local_member`, `easy_bot`, `house_rules`, `restored`, `called_off`, `no_show`. */
            unranked_reason: string | null;
            /**
             * @example [
             *       0
             *     ]
             */
            waiting_for: number[];
            /**
             * @example [
             *       0
             *     ]
             */
            your_seats: number[];
        };
        /** @enum {string} */
        Grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
        HandsSwapped: {
            /** @description What the event's seat now holds. Null to all but the two seats. */
            cards: string[] | null;
            /** @description What the other seat now holds. Null to all but the two seats. */
            other_cards: string[] | null;
            /** @example 1 */
            other_seat: number;
        };
        HandsSwappedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["HandsSwapped"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hands_swapped";
        };
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        Hint: {
            /** @description The values are not exact. */
            estimate: boolean;
            moves: components["schemas"]["Suggestion"][];
            /** @description In a past hint: whose moves these are. */
            seat?: number;
            /** @description Points are the expected final total. */
            unit: components["schemas"]["Unit"];
            /**
             * @description In Yahtzee with rivals: the best of the moves' chances of winning. A shared first place is split evenly.
             * @example 0.62
             */
            win_chance?: number;
            /** @description With win_chance: whether it and those of the moves are exact, as in a game's last two turns. */
            win_chance_exact?: boolean;
        };
        HitTooHigh: {
            /** @example 0.72 */
            better_chance: number;
            /**
             * @description Those of them that take it over 21.
             * @example 41
             */
            busting: number;
            /**
             * @description Of winning after the choice that was made.
             * @example 0.21
             */
            chance: number;
            /**
             * @description Those that give it a higher total, up to 21.
             * @example 8
             */
            improving: number;
            /**
             * @description Those that give a soft hand a lower total.
             * @example 0
             */
            lowering: number;
            /**
             * @description How many that team held.
             * @example 2
             */
            other_cards: number;
            other_stood: boolean;
            /** @description An ace counts 11, so no card busts the hand. */
            soft: boolean;
            /** @example 19 */
            total: number;
            /**
             * @description The cards that the team cannot see.
             * @example 49
             */
            unseen: number;
            /**
             * @description The other team's.
             * @example 8S
             */
            up_card: string;
        };
        HitTooHighDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "hit_too_high";
            figures: components["schemas"]["HitTooHigh"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        HostChanged: {
            /** Format: uuid */
            host_id: string;
        };
        HostChangedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["HostChanged"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "host_changed";
        };
        HurtUpperBonus: {
            better: components["schemas"]["Filling"];
            /**
             * @description How many more points the later turns bring after the better box, on average. It may be less than none.
             * @example 17.3
             */
            later: number;
            scored: components["schemas"]["Filling"];
            /**
             * @description How far the box is below three dice, its share of the bonus.
             * @example 12
             */
            short: number;
            split: components["schemas"]["CostSplit"];
        };
        HurtUpperBonusDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "hurt_upper_bonus";
            figures: components["schemas"]["HurtUpperBonus"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Inbox: {
            items: components["schemas"]["InboxItem"][];
            /** @description Always null. */
            next_cursor: string | null;
            /**
             * @description Changes when the items do. Send it with wait.
             * @example 9f86d081884c7d65
             */
            version: string;
        };
        InboxItem: {
            /**
             * Format: date-time
             * @description When the turn times out, the invitation expires or you sit out. Null if there is no such clock.
             */
            deadline: string | null;
            /** @description With invitation. */
            from?: components["schemas"]["Player"];
            /**
             * Format: uuid
             * @description With turn.
             */
            game_id?: string;
            kind: components["schemas"]["Kind"];
            /**
             * Format: uuid
             * @description With ready and start: your own.
             */
            member_id?: string;
            /**
             * @description The table's.
             * @example Friday night
             */
            name: string;
            /**
             * @description With turn: the other seats' names. With ready and start: those of the people who wait.
             * @example [
             *       "Bob"
             *     ]
             */
            others?: string[];
            /**
             * @description With turn.
             * @example 3
             */
            prompt?: number;
            /** @description With ready and start: the table has had a game, and no match is under way. */
            rematch?: boolean;
            /** @description At a league's table, where nobody can sit out, and ready comes even if no others wait. */
            round?: components["schemas"]["TableRound"];
            /**
             * @description With turn: yours or your local member's.
             * @example 0
             */
            seat?: number;
            /** @description With invitation, ready and start. */
            settings?: components["schemas"]["TableSettings"];
            /** Format: uuid */
            table_id: string;
            /** @example 28400 */
            time_left_ms: number | null;
            /** @description Later releases add to the values of InboxItemType, which are now `turn`, `invitation`, `ready`, `start`. */
            type: string;
        };
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        InboxItemType: "turn" | "invitation" | "ready" | "start";
        Invitation: {
            /** Format: date-time */
            expires_at: string;
            from: components["schemas"]["Player"];
            player: components["schemas"]["Player"];
            /** Format: uuid */
            table_id: string;
        };
        InvitationCreatedNotice: {
            /** Format: date-time */
            expires_at: string;
            /** @example user-17 */
            external_id: string;
            from: components["schemas"]["Inviter"];
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            player_id: string;
            /** Format: uuid */
            table_id: string;
        };
        InvitationCreatedWebhook: {
            data: components["schemas"]["InvitationCreatedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation.created";
        };
        InvitationDeclinedNotice: {
            by: components["schemas"]["Inviter"];
            /** @example user-17 */
            external_id: string;
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            player_id: string;
            /** Format: uuid */
            table_id: string;
        };
        InvitationDeclinedWebhook: {
            data: components["schemas"]["InvitationDeclinedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation.declined";
        };
        /** @enum {string} */
        InvitationEnd: "declined" | "withdrawn" | "expired";
        InvitationEnded: {
            cause: components["schemas"]["InvitationEnd"];
            /** Format: uuid */
            from: string;
        };
        InvitationEndedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["InvitationEnded"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation_ended";
        };
        Invite: {
            /** @example 1 */
            free_seats: number;
            kind: components["schemas"]["Kind"];
            /**
             * Format: uuid
             * @description Null for a table's code.
             */
            league_id: string | null;
            /** @description What decides a match. Null if none is played. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example Friday night */
            name: string;
            options: components["schemas"]["GameOptions"];
            /**
             * @description How many members it has.
             * @example 3
             */
            size: number;
            /** @description A league is always open. */
            status: components["schemas"]["TableStatus"];
            /**
             * Format: uuid
             * @description Null for a league's code.
             */
            table_id: string | null;
            teams: components["schemas"]["TeamScore"][];
        };
        InviteRequest: {
            /** Format: uuid */
            player_id: string;
        };
        Inviter: {
            /** @description It has declared itself a program. */
            automated: boolean;
            /**
             * @description Null unless they are your app's.
             * @example user-18
             */
            external_id: string | null;
            /** Format: uuid */
            id: string;
            /** @example Ada */
            name: string;
        };
        JoinLeagueRequest: {
            /**
             * @description Case, spaces and dashes are ignored. A member needs none.
             * @example K7Q-M2X-WD9
             */
            invite_code?: string;
        };
        KeptHighCard: {
            /** @example 7C */
            better: string;
            /** @example 0.41 */
            better_chance: number;
            /** @example 9H */
            card: string;
            /**
             * @description The share of those games that the card won.
             * @example 0.35
             */
            chance: number;
            /**
             * @description Before either.
             * @example 34
             */
            count: number;
            /**
             * @description The highest count on which the better card may be played.
             * @example 89
             */
            fits_up_to: number;
            /**
             * @description How far apart the two can be by sampling error alone.
             * @example 0.015
             */
            margin: number;
            stuck: components["schemas"]["Stuck"];
        };
        KeptHighCardDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "kept_high_card";
            figures: components["schemas"]["KeptHighCard"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        KeptWrongDice: {
            better: components["schemas"]["BetterRoll"];
            /**
             * @description Their faces, rising.
             * @example [
             *       2,
             *       2
             *     ]
             */
            kept: number[];
            split: components["schemas"]["CostSplit"];
        };
        KeptWrongDiceDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "kept_wrong_dice";
            figures: components["schemas"]["KeptWrongDice"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        /** @enum {string} */
        Kind: "yahtzee" | "blackjack" | "ninety_nine";
        /** @description Narrow it by `kind`. Later releases add to these; ignore one that you do not know. */
        KindInfo: components["schemas"]["BlackjackKindInfo"] | components["schemas"]["NinetyNineKindInfo"] | components["schemas"]["YahtzeeKindInfo"];
        KindPage: {
            items: components["schemas"]["KindInfo"][];
            next_cursor: string | null;
        };
        /** @description No answer has this shape. It refers to the lists that later releases add to, and to itself, so that generators keep them. */
        KnownValues: {
            EventType?: components["schemas"]["EventType"];
            Exclusion?: components["schemas"]["Exclusion"];
            GameAction?: components["schemas"]["GameAction"];
            InboxItemType?: components["schemas"]["InboxItemType"];
            KnownValues?: components["schemas"]["KnownValues"];
            Measure?: components["schemas"]["Measure"];
            ProblemCode?: components["schemas"]["ProblemCode"];
            Reaction?: components["schemas"]["Reaction"];
            ReasonCode?: components["schemas"]["ReasonCode"];
            TableAction?: components["schemas"]["TableAction"];
            UnrankedReason?: components["schemas"]["UnrankedReason"];
        };
        Leaderboard: {
            items: components["schemas"]["Standing"][];
            next_cursor: string | null;
        };
        /** @description Narrow it by `kind`. Later releases add to these; ignore one that you do not know. */
        League: components["schemas"]["BlackjackLeague"] | components["schemas"]["NinetyNineLeague"] | components["schemas"]["YahtzeeLeague"];
        /** @enum {string} */
        LeagueMeasure: "points" | "skill";
        LeagueMember: {
            player: components["schemas"]["Player"];
            /** @description The next round does not seat them. */
            sitting_out: boolean;
        };
        LeaguePage: {
            items: components["schemas"]["LeagueSummary"][];
            /** @description Always null. */
            next_cursor: string | null;
        };
        LeagueStanding: {
            /** @example 1 */
            byes: number;
            /**
             * @description By skill: the cards that they played to the end themselves.
             * @example 3
             */
            cards?: number;
            /**
             * @description By skill, with a card: the points that their decisions gave away for each.
             * @example 14.25
             */
            cost?: number;
            /** @example 0 */
            draws: number;
            /**
             * @description Their tables that have closed. A match counts as one, and a bye as none.
             * @example 3
             */
            games: number;
            /** @description They are no longer a member. */
            left: boolean;
            /** @example 1 */
            losses: number;
            player: components["schemas"]["Player"];
            /** @example 5 */
            points: number;
            /** @example 1 */
            rank: number;
            /**
             * @description The sum of their score in each round.
             * @example 702
             */
            score: number;
            /** @example 2 */
            wins: number;
        };
        LeagueStandings: {
            by: components["schemas"]["LeagueMeasure"];
            items: components["schemas"]["LeagueStanding"][];
            /** @description Always null. */
            next_cursor: string | null;
            /** @example 1 */
            season: number;
            /**
             * @description The fields that part those who are level, in order. More is better. Those still level share a rank.
             * @example [
             *       "wins",
             *       "score"
             *     ]
             */
            tie_breaks: string[];
        };
        LeagueSummary: {
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["Kind"];
            /** @example Friday league */
            name: string;
            /**
             * Format: uuid
             * @description A player's id.
             */
            organizer_id: string;
            /**
             * @description How many that season has begun.
             * @example 3
             */
            rounds: number;
            /**
             * @description The current one.
             * @example 1
             */
            season: number;
            /**
             * @description How many members it has.
             * @example 13
             */
            size: number;
        };
        /** @enum {string} */
        Level: "easy" | "normal" | "hard";
        LoginRequest: {
            /**
             * Format: password
             * @description Required once you have a login, unless `password` is the current one or you `may_reset_password`.
             * @example four dice and a saucer
             */
            current_password?: string;
            /**
             * Format: password
             * @description 8 to 256 characters, counted once they are composed (NFC).
             * @example five dice and a teacup
             */
            password: string;
            /**
             * @description 1 to 40 printable characters. Case is ignored.
             * @example ada
             */
            username: string;
        };
        Match: {
            /** @example 4 */
            games_played: number;
            /** @description The table's match setting. Null for an endless score. */
            goal: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /**
             * @description From 1 at each table.
             * @example 1
             */
            number: number;
            /** @description Of those who played in it or had a seat, in joining order. */
            scores: components["schemas"]["MatchScore"][];
            /** @description It is stopped if the host began another, or the table closed, before it was decided. */
            status: components["schemas"]["MatchStatus"];
            /** @description Empty in a game without teams. */
            teams: components["schemas"]["MatchTeam"][];
            /** @description Members' ids. Empty unless it is decided. */
            winners: string[];
        };
        MatchBegun: {
            /** @example 2 */
            number: number;
        };
        MatchBegunEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MatchBegun"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_begun";
        };
        MatchEnded: {
            /** @example 4 */
            games_played: number;
            /** @description Left out for an endless score. */
            goal?: components["schemas"]["MatchGoal"];
            /**
             * @description From 1 at each table.
             * @example 1
             */
            number: number;
            /** @description Of those who played in it or are seated, in joining order. */
            scores: components["schemas"]["MemberScore"][];
            /** @description It is stopped if the host began another, or the table closed, before it was decided. */
            status: components["schemas"]["MatchStatus"];
            team_points?: {
                [key: string]: number;
            };
            /** @description Members' ids. Empty unless it is decided. */
            winners: string[];
        };
        MatchEndedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MatchEnded"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
        };
        MatchGoal: {
            /** @description The most points after this many games take it. */
            games?: number;
            /**
             * @description The first to this many wins takes the match.
             * @example 3
             */
            wins?: number;
        };
        MatchGoalRequest: {
            /** @description The most points after this many games take it. */
            games?: number;
            /**
             * @description The first to this many wins takes the match.
             * @example 3
             */
            wins?: number;
        };
        MatchPage: {
            items: components["schemas"]["Match"][];
            next_cursor: string | null;
        };
        MatchScore: {
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /** @example Ada */
            name: string;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            score: components["schemas"]["RunningScore"];
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        MatchState: {
            /** @example 4 */
            games_played: number;
            /**
             * @description From 1 at each table.
             * @example 1
             */
            number: number;
            /** @description It is stopped if the host began another, or the table closed, before it was decided. */
            status: components["schemas"]["MatchStatus"];
            /** @description Members' ids. Empty unless it is decided. */
            winners: string[];
        };
        /** @enum {string} */
        MatchStatus: "open" | "decided" | "stopped";
        MatchTeam: {
            /** @example 1 */
            points: number;
            team: components["schemas"]["Team"];
        };
        Me: {
            /** @description It has declared itself a program. */
            automated: boolean;
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            /** Format: uuid */
            id: string;
            /** @description You may change your login without `current_password`: for an hour after the operator's code signed you in, or as an app. */
            may_reset_password: boolean;
            /** @example Ada */
            name: string;
            /**
             * @description Null for a guest.
             * @example ada
             */
            username: string | null;
        };
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        Measure: "wins" | "points" | "best" | "rating";
        Member: {
            /** @description Its player has declared itself a program. */
            automated: boolean;
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            /** Format: uuid */
            id: string;
            /** @description It goes when the running game ends. */
            leaving: boolean;
            left: boolean;
            local: boolean;
            /** @example Ada */
            name: string;
            /** @description It joined during the running game, and has no part in it. */
            next_game: boolean;
            /** @description Once a league's table has closed. */
            placing?: components["schemas"]["Placing"];
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            /** @description It agrees to the next game. */
            ready: boolean;
            score: components["schemas"]["RunningScore"];
            /** @enum {string|null} */
            sit_out_cause: "choice" | "host" | "timed_out" | null;
            /** @description It has no seat in the next game. */
            sitting_out: boolean;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        MemberChanged: {
            /** Format: uuid */
            member_id: string;
            team: components["schemas"]["Team"];
        };
        MemberChangedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberChanged"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_changed";
        };
        MemberJoined: {
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            client_seed?: string;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            sitting_out?: boolean;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        MemberJoinedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberJoined"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_joined";
        };
        MemberLeaving: {
            /** @description The member's seek lapsed. */
            lapsed?: boolean;
            /** @description The host did so without barring them. */
            may_return?: boolean;
            /** Format: uuid */
            member_id: string;
            /** @description The host removed the member. */
            removed: boolean;
        };
        MemberLeavingEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberLeaving"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_leaving";
        };
        MemberLeft: {
            /**
             * Format: uuid
             * @description The host from now on.
             */
            host_id: string;
            /** @description The member's seek lapsed. */
            lapsed?: boolean;
            /** @description The host did so without barring them. */
            may_return?: boolean;
            /** Format: uuid */
            member_id: string;
            /** @description The member was the host, so the table has passed to host_id. */
            new_host?: boolean;
            /** @description The host removed the member. */
            removed: boolean;
        };
        MemberLeftEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberLeft"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_left";
        };
        MemberReacted: {
            /** Format: uuid */
            member_id: string | null;
            /**
             * @description Later releases add to the values of Reaction, which are now `hello`, `good_luck`, `nice_one`, `wow`, `ouch`, `oops`, `so_close`, `thinking`, `back_soon`, `well_played`, `good_game`, `thank_you`.
             * @example good_game
             */
            reaction: string | null;
            /**
             * @description The words alone, as for a speech bubble.
             * @example Good game!
             */
            text: string | null;
        };
        MemberReactedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberReacted"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_reacted";
        };
        MemberReady: {
            client_seed?: string;
            /** @description The player did not take their word back: it ran out. */
            lapsed?: boolean;
            /** Format: uuid */
            member_id: string;
            ready: boolean;
        };
        MemberReadyEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberReady"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_ready";
        };
        MemberRenamed: {
            /** Format: uuid */
            member_id: string;
        };
        MemberRenamedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberRenamed"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_renamed";
        };
        MemberSatIn: {
            /** Format: uuid */
            member_id: string;
        };
        MemberSatInEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberSatIn"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_sat_in";
        };
        MemberSatOut: {
            cause: components["schemas"]["SitOutCause"];
            /** Format: uuid */
            member_id: string;
        };
        MemberSatOutEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["MemberSatOut"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member_sat_out";
        };
        MemberScore: {
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            score: components["schemas"]["RunningScore"];
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        Mistake: {
            /** @description Later releases add to the values of ReasonCode, which are now `played_to_win`, `scored_early`, `kept_wrong_dice`, `rolled_on`, `took_fewer_points`, `hurt_upper_bonus`, `wrong_box`, `hit_too_high`, `stood_too_low`, `spent_magic`, `kept_high_card`, `eased_the_count`, `wrong_card`. */
            code: string;
            /**
             * @description Of them all.
             * @example 11.4
             */
            cost: number;
            /** @example 3 */
            count: number;
        };
        NameRequest: {
            /**
             * @description 1 to 40 printable characters.
             * @example Ada
             */
            name: string;
        };
        NinetyNineCard: {
            /** @example 4H */
            card: string;
            /** @example 92 */
            count_after: number;
            effect: components["schemas"]["NinetyNineEffect"];
            /** @description Whether count_after is 99 or less, in or out of turn. */
            playable: boolean;
            /**
             * @description What the card does, to print on its face.
             * @example Reverses play
             */
            text: string;
        };
        /** @enum {string} */
        NinetyNineDirection: "clockwise" | "counterclockwise";
        NinetyNineDiscard: {
            /** @example QD */
            card: string;
            effect: components["schemas"]["NinetyNineEffect"];
            /**
             * @description What the card does, to print on its face.
             * @example +10
             */
            text: string;
        };
        /** @enum {string} */
        NinetyNineEffect: "add" | "reverse" | "pass" | "minus_ten" | "ninety_nine" | "skip" | "halve" | "swap_hands";
        NinetyNineGame: {
            /**
             * @description What you may do now.
             * @example [
             *       "roll",
             *       "freeze",
             *       "score",
             *       "resign"
             *     ]
             */
            actions: string[];
            /** @description Whoever runs the server ended it, or its league's round ended. Show that in place of its result. */
            called_off: boolean;
            /**
             * Format: date-time
             * @description While there is no deadline: from when the others may call the clock.
             */
            clock_callable_at: string | null;
            /** Format: date-time */
            deadline: string | null;
            fairness: components["schemas"]["Fairness"];
            /** @example 3 */
            first_seq: number;
            /** Format: uuid */
            id: string;
            /**
             * Format: date-time
             * @description While there is no deadline: when the awaited seat resigns, after 30 days.
             */
            idle_deadline: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "ninety_nine";
            /**
             * @description Of the game at its table.
             * @example 1
             */
            number: number;
            options: components["schemas"]["NinetyNineOptions"];
            practice: boolean;
            /**
             * @description The open decision. Send it with your move.
             * @example 3
             */
            prompt: number | null;
            ranked: boolean;
            /** @description Its result may change ratings. That is settled as it starts, unless it is restored or called off. */
            rated: boolean;
            result: {
                /** @description Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere. */
                called_off?: boolean;
                reason: components["schemas"]["Reason"];
                seats: components["schemas"]["SeatResult"][];
            } | null;
            seats: components["schemas"]["Seat"][];
            /**
             * @description Of the game's latest event.
             * @example 9
             */
            seq: number;
            state: components["schemas"]["NinetyNineState"];
            status: components["schemas"]["GameStatus"];
            /** Format: uuid */
            table_id: string;
            /**
             * @description Count down from this; a device's clock may be wrong.
             * @example 28400
             */
            time_left_ms: number | null;
            /** @description Once it has ended: those to which the way it went gives no result in stats. */
            uncounted_seats: number[];
            /** @description Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting. Later releases add to the values of UnrankedReason, which are now `practice`, `private`, `local_member`, `easy_bot`, `house_rules`, `restored`, `called_off`, `no_show`. */
            unranked_reason: string | null;
            /**
             * @example [
             *       0
             *     ]
             */
            waiting_for: number[];
            /**
             * @example [
             *       0
             *     ]
             */
            your_seats: number[];
        };
        NinetyNineHand: {
            /** @description Oldest first. Null when hidden. */
            cards: components["schemas"]["NinetyNineCard"][] | null;
            /** @description Also true of a seat that resigned. */
            eliminated: boolean;
            /** @example 0 */
            seat: number;
            /** @example 3 */
            size: number;
        };
        /** @enum {string} */
        NinetyNineHouseEffect: "skip" | "halve" | "swap_hands";
        NinetyNineKindInfo: {
            /**
             * @description What its leaderboards may be sorted by.
             * @example [
             *       "wins",
             *       "points",
             *       "best",
             *       "rating"
             *     ]
             */
            boards: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "ninety_nine";
            /** @example 4 */
            max_seats: number;
            /** @example 1 */
            min_seats: number;
            /**
             * @description The default, if the game always has a clock.
             * @example 30
             */
            move_seconds: number | null;
            /** @example Yahtzee */
            name: string;
            options: components["schemas"]["NinetyNineOptions"];
            /** @description Short paragraphs, for those options. */
            rules: string[];
            /** @description Local members are allowed. */
            shared_device: boolean;
            teams: components["schemas"]["Team"][];
            /**
             * @description A paragraph of the rules for a table with move_seconds.
             * @example When time runs out, a bot plays the turn.
             */
            with_clock: string;
            /**
             * @description The same for one without. Null if it always has a clock.
             * @example Nobody is hurried.
             */
            without_clock: string | null;
        };
        NinetyNineLeague: {
            clock_per: components["schemas"]["ClockPer"];
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
            /** @example K7Q-M2X-WD9 */
            invite_code: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "ninety_nine";
            /** @description The match that each table plays. Null for one game. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 2 */
            max_seats: number;
            /** @description In joining order. */
            members: components["schemas"]["LeagueMember"][];
            /** @example 60 */
            move_seconds: number | null;
            /** @example Friday league */
            name: string;
            options: components["schemas"]["NinetyNineOptions"];
            /**
             * Format: uuid
             * @description A player's id.
             */
            organizer_id: string;
            /** @description The current season's latest. */
            round: {
                /** @description The odd one out of a round of duels. */
                bye: {
                    /** @description It has declared itself a program. */
                    automated: boolean;
                    /**
                     * @description Only with an app's key, and only if the player is that app's.
                     * @example user-17
                     */
                    external_id?: string;
                    /** Format: uuid */
                    id: string;
                    /** @example Ada */
                    name: string;
                } | null;
                /** Format: date-time */
                deadline: string | null;
                /** Format: date-time */
                ended_at: string | null;
                /**
                 * @description From 1 in each season.
                 * @example 3
                 */
                number: number;
                /** @example 1 */
                season: number;
                /** Format: date-time */
                started_at: string;
                /** @enum {string} */
                status: "running" | "ended";
                /** @description The leaders' comes first. */
                tables: components["schemas"]["RoundTable"][];
                /**
                 * Format: uuid
                 * @description Null if the round gave you none, or you have left it.
                 */
                your_table_id: string | null;
            } | null;
            /**
             * @description How many that season has begun.
             * @example 3
             */
            rounds: number;
            /**
             * @description The current one.
             * @example 1
             */
            season: number;
            /**
             * @description How many members it has.
             * @example 13
             */
            size: number;
        };
        NinetyNineOptions: {
            /** @description Up to two of A, 2, 3, 5, 6, 7, 8, Q and K, each with a different effect, as in {"K": "skip"}. */
            extra_magic: {
                2?: components["schemas"]["NinetyNineHouseEffect"];
                3?: components["schemas"]["NinetyNineHouseEffect"];
                4?: components["schemas"]["NinetyNineHouseEffect"];
                5?: components["schemas"]["NinetyNineHouseEffect"];
                6?: components["schemas"]["NinetyNineHouseEffect"];
                7?: components["schemas"]["NinetyNineHouseEffect"];
                8?: components["schemas"]["NinetyNineHouseEffect"];
                9?: components["schemas"]["NinetyNineHouseEffect"];
                10?: components["schemas"]["NinetyNineHouseEffect"];
                A?: components["schemas"]["NinetyNineHouseEffect"];
                J?: components["schemas"]["NinetyNineHouseEffect"];
                K?: components["schemas"]["NinetyNineHouseEffect"];
                Q?: components["schemas"]["NinetyNineHouseEffect"];
            };
        };
        NinetyNineState: {
            /** @example 92 */
            count: number;
            direction: components["schemas"]["NinetyNineDirection"];
            /**
             * @description How many cards it holds.
             * @example 31
             */
            draw_pile: number;
            hands: components["schemas"]["NinetyNineHand"][];
            /** @description Null until a card is played. */
            top_discard: {
                /** @example QD */
                card: string;
                effect: components["schemas"]["NinetyNineEffect"];
                /**
                 * @description What the card does, to print on its face.
                 * @example +10
                 */
                text: string;
            } | null;
            /**
             * @description Null once the game is over.
             * @example 0
             */
            turn: number | null;
        };
        NinetyNineTable: {
            /**
             * @description What you may do now.
             * @example [
             *       "start",
             *       "leave"
             *     ]
             */
            actions: string[];
            auto_start: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            clock_per: components["schemas"]["ClockPer"];
            /**
             * Format: date-time
             * @description With auto_start: when it closes if it has had no game.
             */
            closes_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The one that the scores belong to. A decided one stays until the next game starts. */
            current_match: components["schemas"]["MatchState"];
            /** @description Your own that were declined since the latest game began. */
            declined: components["schemas"]["Invitation"][];
            /**
             * @description In the next game. A member who is leaving keeps theirs until then.
             * @example 2
             */
            free_seats: number;
            /**
             * Format: uuid
             * @description The latest game.
             */
            game_id: string | null;
            /** @example 3 */
            games_played: number;
            /**
             * Format: uuid
             * @description A player's id.
             */
            host_id: string;
            /** Format: uuid */
            id: string;
            /** @description Your own that are open. */
            invitations: components["schemas"]["Invitation"][];
            /**
             * @description Null to non-members, and at a table that a seek or a league made.
             * @example K7QM-2XWD
             */
            invite_code: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "ninety_nine";
            /** @description What decides a match. Null for an endless score. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 4 */
            max_seats: number;
            /**
             * Format: date-time
             * @description From when you may start the first game in the host's place.
             */
            may_start_at: string | null;
            /** @description In joining order, with the last 100 who left. */
            members: components["schemas"]["Member"][];
            /** @example 30 */
            move_seconds: number | null;
            /** @example Friday night */
            name: string;
            /** @description The SHA-256 of the next game's seed. */
            next_commitment: string;
            options: components["schemas"]["NinetyNineOptions"];
            /**
             * Format: date-time
             * @description When that game ended, or began if it is running.
             */
            played_at: string | null;
            practice: boolean;
            /**
             * Format: date-time
             * @description With auto_start: when whoever is not ready sits out. In a league: when the round ends.
             */
            ready_deadline: string | null;
            /** @description Null unless a league made the table. Then nobody joins it, and its host has no powers. */
            round: {
                /**
                 * Format: date-time
                 * @description When it ends by itself, if it does.
                 */
                deadline?: string;
                /** Format: uuid */
                league_id: string;
                /** @example 3 */
                number: number;
                /** @example 1 */
                season: number;
                /**
                 * @description How many players or teams its largest table has. Every table is scored as if it had as many.
                 * @example 2
                 */
                sides: number;
            } | null;
            /** @description Null unless a seek made the table. Then only seeks join it, and its host has no powers. */
            seek: {
                /**
                 * Format: date-time
                 * @description When bots take the free seats, if a seeker has asked for that.
                 */
                bots_at: string | null;
                /**
                 * Format: date-time
                 * @description When your own seek lapses, unless it is repeated.
                 */
                lapses_at: string | null;
            } | null;
            /**
             * @description Of the table's latest event.
             * @example 57
             */
            seq: number;
            status: components["schemas"]["TableStatus"];
            /** @description Empty in a game without teams. */
            teams: components["schemas"]["TeamScore"][];
            visibility: components["schemas"]["Visibility"];
            /** @description Your own, then your local members'. */
            your_member_ids: string[];
        };
        /** @enum {string} */
        Occasion: "won" | "lost" | "drew" | "mock_loser" | "mock_quitter";
        /** @enum {string} */
        Outcome: "win" | "draw" | "loss" | "solo";
        /** @enum {string} */
        Personality: "polite" | "smug" | "grumpy";
        Phrase: {
            /**
             * @description Later releases add to the values of Reaction, which are now `hello`, `good_luck`, `nice_one`, `wow`, `ouch`, `oops`, `so_close`, `thinking`, `back_soon`, `well_played`, `good_game`, `thank_you`.
             * @example good_game
             */
            reaction: string;
            /** @example Good game! */
            text: string;
        };
        PhrasePage: {
            items: components["schemas"]["Phrase"][];
            /** @description Always null. */
            next_cursor: string | null;
        };
        PileRefilled: {
            /**
             * @description Of the new pile.
             * @example 43
             */
            size: number;
        };
        PileRefilledEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["PileRefilled"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pile_refilled";
        };
        Placing: {
            /** Format: uuid */
            member_id: string;
            outcome: components["schemas"]["Outcome"];
            /**
             * @description From 1. It is 0 for someone who did not come.
             * @example 1
             */
            place: number;
            /**
             * @description For the league's standings.
             * @example 2
             */
            points: number;
        };
        PlayRequest: {
            /** @description If given, it must be this move's own. */
            action?: string;
            /**
             * @description Rank then suit.
             * @example 4H
             */
            card: string;
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
            /** @description Ignored. */
            value?: number;
        };
        /** @description `reason`: In a past hint, if the move costs something. */
        PlaySuggestion: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "play";
            /**
             * @description Rank then suit.
             * @example 4H
             */
            card: string;
            /** @description In a past hint: the best move's value less this one's. */
            cost?: number;
            /** @description In a past hint. */
            grade?: components["schemas"]["Grade"];
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt: number;
            reason?: components["schemas"]["DecisionReason"];
            value: number;
        };
        PlayedToWin: {
            /**
             * @description Of winning after the move.
             * @example 0.35
             */
            chance: number;
            /**
             * @description Of winning after the move that is best for points.
             * @example 0.31
             */
            chance_without: number;
            /** @description Whether those chances are. */
            exact: boolean;
            /**
             * @description What it gave up, on average.
             * @example 2.1
             */
            points: number;
        };
        PlayedToWinDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "played_to_win";
            figures: components["schemas"]["PlayedToWin"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Player: {
            /** @description It has declared itself a program. */
            automated: boolean;
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            /** Format: uuid */
            id: string;
            /** @example Ada */
            name: string;
        };
        PlayerInvited: {
            /** Format: date-time */
            expires_at: string;
            /**
             * Format: uuid
             * @description A player's id.
             */
            from: string;
        };
        PlayerInvitedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["PlayerInvited"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_invited";
        };
        PlayerPage: {
            items: components["schemas"]["Player"][];
            next_cursor: string | null;
        };
        Problem: {
            /**
             * @description Stable, for programs. Later releases add to the values of ProblemCode, which are now `internal_error`, `team_stood`, `must_stand`, `card_not_in_hand`, `count_exceeded`, `roll_first`, `no_rolls_left`, `all_dice_frozen`, `category_filled`, `joker_rule`, `real_dice_only`, `nothing_to_take_back`, `malformed_request`, `unauthenticated`, `banned`, `wrong_password`, `sign_ups_closed`, `name_locked`, `not_host`, `not_a_member`, `not_seated`, `not_yours`, `practice_only`, `removed_by_host`, `seek_only`, `league_only`, `not_organizer`, `not_found`, `method_not_allowed`, `game_in_progress`, `table_full`, `table_closed`, `already_joined`, `not_enough_players`, `not_ready`, `league_full`, `round_in_progress`, `username_taken`, `wrong_game_kind`, `game_over`, `game_not_over`, `stale_prompt`, `log_rewound`, `not_your_turn`, `your_turn`, `clock_running`, `real_dice`, `too_early`, `not_away`, `too_many_changes`, `too_many_invitations`, `too_many_blocks`, `too_many_leagues`, `too_many_rounds`, `too_large`, `invalid_request`, `idempotency_key_reused`, `rate_limited`, `unavailable`.
             * @example not_your_turn
             */
            code: string;
            /**
             * @description For people: what went wrong and what to do.
             * @example It is not your turn. Wait.
             */
            detail: string;
            /** @description The fields at fault, with invalid_request. */
            errors?: components["schemas"]["FieldError"][];
            /** @example 409 */
            status: number;
            /** @example Conflict */
            title: string;
            /** @example about:blank */
            type: string;
        };
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        ProblemCode: "internal_error" | "team_stood" | "must_stand" | "card_not_in_hand" | "count_exceeded" | "roll_first" | "no_rolls_left" | "all_dice_frozen" | "category_filled" | "joker_rule" | "real_dice_only" | "nothing_to_take_back" | "malformed_request" | "unauthenticated" | "banned" | "wrong_password" | "sign_ups_closed" | "name_locked" | "not_host" | "not_a_member" | "not_seated" | "not_yours" | "practice_only" | "removed_by_host" | "seek_only" | "league_only" | "not_organizer" | "not_found" | "method_not_allowed" | "game_in_progress" | "table_full" | "table_closed" | "already_joined" | "not_enough_players" | "not_ready" | "league_full" | "round_in_progress" | "username_taken" | "wrong_game_kind" | "game_over" | "game_not_over" | "stale_prompt" | "log_rewound" | "not_your_turn" | "your_turn" | "clock_running" | "real_dice" | "too_early" | "not_away" | "too_many_changes" | "too_many_invitations" | "too_many_blocks" | "too_many_leagues" | "too_many_rounds" | "too_large" | "invalid_request" | "idempotency_key_reused" | "rate_limited" | "unavailable";
        Progress: {
            /** @description The latest to start comes first. */
            games: components["schemas"]["ProgressGame"][];
            kind: components["schemas"]["Kind"];
            /** @description Null with no games. */
            means: {
                /** @example 17.8 */
                cost: number;
                /** @example 1.6 */
                luck: number;
                /** @example 254.6 */
                par: number;
                /** @example 238.4 */
                total: number;
            } | null;
            /** @description Over all those games, the dearest kind first. */
            mistakes: components["schemas"]["Mistake"][];
        };
        ProgressGame: {
            /**
             * @description What the player's choices cost. The less, the more skill.
             * @example 19.2877
             */
            cost: number;
            /** Format: date-time */
            finished_at: string;
            /** Format: uuid */
            game_id: string;
            /**
             * @description What the dice gave beyond their mean.
             * @example -4.3
             */
            luck: number;
            /**
             * @description The mean total under best play.
             * @example 254.5877
             */
            par: number;
            /** @example 0 */
            seat: number;
            /** @example 231 */
            total: number;
        };
        ProgressMeans: {
            /** @example 17.8 */
            cost: number;
            /** @example 1.6 */
            luck: number;
            /** @example 254.6 */
            par: number;
            /** @example 238.4 */
            total: number;
        };
        PushKey: {
            /**
             * @description In base64url.
             * @example BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8
             */
            public_key: string;
        };
        PushSubscription: {
            endpoint: string;
            /** @description It is ignored: the push service says when a subscription has ended. */
            expirationTime?: number | null;
            keys: components["schemas"]["PushSubscriptionKeys"];
        };
        PushSubscriptionKeys: {
            auth: string;
            p256dh: string;
        };
        Rating: {
            /** @example 27.64 */
            mu: number;
            /** @description It rests on fewer than ten games, and is on no leaderboard. */
            provisional: boolean;
            /** @example 8.07 */
            sigma: number;
            /**
             * @description The number to show: 1500, and 30 for each of mu above 25.
             * @example 1579
             */
            value: number;
        };
        ReactRequest: {
            /**
             * @description Later releases add to the values of Reaction, which are now `hello`, `good_luck`, `nice_one`, `wow`, `ouch`, `oops`, `so_close`, `thinking`, `back_soon`, `well_played`, `good_game`, `thank_you`.
             * @example good_game
             */
            reaction: string;
        };
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        Reaction: "hello" | "good_luck" | "nice_one" | "wow" | "ouch" | "oops" | "so_close" | "thinking" | "back_soon" | "well_played" | "good_game" | "thank_you";
        /** @enum {string} */
        Reason: "completed" | "resignation";
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        ReasonCode: "played_to_win" | "scored_early" | "kept_wrong_dice" | "rolled_on" | "took_fewer_points" | "hurt_upper_bonus" | "wrong_box" | "hit_too_high" | "stood_too_low" | "spent_magic" | "kept_high_card" | "eased_the_count" | "wrong_card";
        Replay: {
            has_more: boolean;
            items: components["schemas"]["Step"][];
        };
        ResignRequest: {
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
            /**
             * @description One of your_seats. Defaults to the first that is still in.
             * @example 0
             */
            seat?: number;
        };
        Result: {
            /** @description Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere. */
            called_off?: boolean;
            reason: components["schemas"]["Reason"];
            seats: components["schemas"]["SeatResult"][];
        };
        RollRequest: {
            /** @description If given, it must be this move's own. */
            action?: string;
            /**
             * @description Only with the option real_dice, which needs it: all five as they lie. A frozen die keeps its face and its position. An analysis judges the roll only if some are frozen.
             * @example [
             *       2,
             *       2,
             *       3,
             *       2,
             *       5
             *     ]
             */
            dice?: number[];
            /** @description Ignored. */
            expected_remaining?: number;
            /**
             * @description Freeze exactly these positions, 0 to 4, first. Without it, what is frozen stays frozen.
             * @example [
             *       0,
             *       3
             *     ]
             */
            frozen?: number[];
            /** @description Only with real_dice: these are the dice after the turn's last roll, so only scoring remains. */
            last?: boolean;
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
            /** @description Ignored. */
            value?: number;
            /** @description Ignored. */
            win_chance?: number;
        };
        /** @description `reason`: In a past hint, if the move costs something. */
        RollSuggestion: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "roll";
            /** @description In a past hint: the best move's value less this one's. */
            cost?: number;
            /**
             * @description Only with the option real_dice, which needs it: all five as they lie. A frozen die keeps its face and its position. An analysis judges the roll only if some are frozen.
             * @example [
             *       2,
             *       2,
             *       3,
             *       2,
             *       5
             *     ]
             */
            dice?: number[];
            /**
             * @description Freeze exactly these positions, 0 to 4, first. Without it, what is frozen stays frozen.
             * @example [
             *       0,
             *       3
             *     ]
             */
            frozen: number[];
            /** @description In a past hint. */
            grade?: components["schemas"]["Grade"];
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt: number;
            reason?: components["schemas"]["DecisionReason"];
            value: number;
            /** @description With rivals: the chance of winning after this move. */
            win_chance?: number;
        };
        RolledOn: {
            better: components["schemas"]["Filling"];
            /**
             * @description That the box brings as much again, to a player who spends the other rolls on it.
             * @example 0.1389
             */
            chance: number;
            /**
             * @description The faces, rising.
             * @example [
             *       3,
             *       3,
             *       3
             *     ]
             */
            kept: number[];
            split: components["schemas"]["CostSplit"];
        };
        RolledOnDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "rolled_on";
            figures: components["schemas"]["RolledOn"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Round: {
            /** @description The odd one out of a round of duels. */
            bye: {
                /** @description It has declared itself a program. */
                automated: boolean;
                /**
                 * @description Only with an app's key, and only if the player is that app's.
                 * @example user-17
                 */
                external_id?: string;
                /** Format: uuid */
                id: string;
                /** @example Ada */
                name: string;
            } | null;
            /** Format: date-time */
            deadline: string | null;
            /** Format: date-time */
            ended_at: string | null;
            /**
             * @description From 1 in each season.
             * @example 3
             */
            number: number;
            /** @example 1 */
            season: number;
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "running" | "ended";
            /** @description The leaders' comes first. */
            tables: components["schemas"]["RoundTable"][];
            /**
             * Format: uuid
             * @description Null if the round gave you none, or you have left it.
             */
            your_table_id: string | null;
        };
        RoundEndedNotice: {
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            league_id: string;
            /** @description Your app's own. Act as any of them to read the round. */
            members: components["schemas"]["Player"][];
            /** @example 3 */
            round: number;
            /** @example 1 */
            season: number;
        };
        RoundEndedWebhook: {
            data: components["schemas"]["RoundEndedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round.ended";
        };
        RoundFinished: {
            /** @example 1 */
            round: number;
            teams: components["schemas"]["ShownHand"][];
            /**
             * @description Null when the totals are equal or both are over 21.
             * @enum {string|null}
             */
            winner: "red" | "blue" | null;
        };
        RoundFinishedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["RoundFinished"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_finished";
        };
        RoundPage: {
            items: components["schemas"]["Round"][];
            next_cursor: string | null;
        };
        RoundSeat: {
            left: boolean;
            /**
             * @description Null until the table closes.
             * @enum {string|null}
             */
            outcome: "win" | "draw" | "loss" | "solo" | null;
            /**
             * @description Null until the table closes, and for someone who did not come.
             * @example 1
             */
            place: number | null;
            player: components["schemas"]["Player"];
            /**
             * @description For the standings.
             * @example 2
             */
            points: number;
            ready: boolean;
            /**
             * @description Over the table's finished games: their totals in Yahtzee, and otherwise their wins.
             * @example 241
             */
            score: number;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        RoundStarted: {
            /** @example 1 */
            round: number;
        };
        RoundStartedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["RoundStarted"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_started";
        };
        RoundStartedNotice: {
            /** Format: date-time */
            deadline: string | null;
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            league_id: string;
            /** @description Your app's own. Act as any of them to read the round. */
            members: components["schemas"]["Player"][];
            /** @example 3 */
            round: number;
            /** @example 1 */
            season: number;
        };
        RoundStartedWebhook: {
            data: components["schemas"]["RoundStartedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round.started";
        };
        RoundTable: {
            /**
             * Format: uuid
             * @description The latest game.
             */
            game_id: string | null;
            /** Format: uuid */
            id: string;
            /** @example 1 */
            number: number;
            players: components["schemas"]["RoundSeat"][];
            /** @description It is closed once it has its result. */
            status: components["schemas"]["TableStatus"];
        };
        RunningScore: {
            /** @example 0 */
            draws: number;
            /** @example 3 */
            games: number;
            /** @example 1 */
            losses: number;
            /** @example 2 */
            points: number;
            /** @example 2 */
            wins: number;
        };
        ScoreRequest: {
            /** @description If given, it must be this move's own. */
            action?: string;
            category: components["schemas"]["Category"];
            /** @description Ignored. */
            expected_remaining?: number;
            /** @description Ignored. */
            points?: number;
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
            /** @description Ignored. */
            value?: number;
            /** @description Ignored. */
            win_chance?: number;
        };
        /** @description `reason`: In a past hint, if the move costs something. */
        ScoreSuggestion: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "score";
            category: components["schemas"]["Category"];
            /** @description In a past hint: the best move's value less this one's. */
            cost?: number;
            /** @description In a past hint. */
            grade?: components["schemas"]["Grade"];
            /** @description With score: what goes in the box, without bonuses. */
            points: number;
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt: number;
            reason?: components["schemas"]["DecisionReason"];
            value: number;
            /** @description With rivals: the chance of winning after this move. */
            win_chance?: number;
        };
        Scorecard: {
            /** @description The filled boxes by category. */
            scores: {
                chance?: number;
                fives?: number;
                four_of_a_kind?: number;
                fours?: number;
                full_house?: number;
                large_straight?: number;
                ones?: number;
                sixes?: number;
                small_straight?: number;
                three_of_a_kind?: number;
                threes?: number;
                twos?: number;
                yahtzee?: number;
            };
            /** @example 0 */
            seat: number;
            /** @example 6 */
            total: number;
            /** @example 0 */
            upper_bonus: number;
            /**
             * @description The sum of ones to sixes, without the bonus.
             * @example 6
             */
            upper_total: number;
            /** @example 0 */
            yahtzee_bonus: number;
        };
        ScoredEarly: {
            better: components["schemas"]["BetterRoll"];
            /** @example 2 */
            rolls_left: number;
            scored: components["schemas"]["Filling"];
            split: components["schemas"]["CostSplit"];
        };
        ScoredEarlyDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "scored_early";
            figures: components["schemas"]["ScoredEarly"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Season: {
            /** @example 2 */
            number: number;
            /**
             * @description How many it has begun.
             * @example 0
             */
            rounds: number;
            /** Format: date-time */
            started_at: string;
        };
        SeasonPage: {
            items: components["schemas"]["Season"][];
            /** @description Always null. */
            next_cursor: string | null;
        };
        Seat: {
            /** @description Its player has declared itself a program. */
            automated: boolean;
            /** @description It let a called clock run out, and a bot plays its turns until it returns. */
            away: boolean;
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            counts: components["schemas"]["Counts"];
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /** @example Ada */
            name: string;
            /** @description It has left or let a deadline pass, and has neither moved nor resigned by its own hand. */
            no_show: boolean;
            /**
             * @description From 1, and shared by team-mates and by those who tie. Null until the game ends, for a no-show, and if it was called off.
             * @example 1
             */
            place: number | null;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            /**
             * @description What the game did to the value of its player's rating. Null if it left the rating alone.
             * @example -12
             */
            rating_change: number | null;
            /** @enum {string|null} */
            resign_cause: "gave_up" | "left_table" | "timed_out" | "abandoned" | null;
            resigned: boolean;
            /** @example 0 */
            seat: number;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
            /**
             * @description Turns. With move_seconds, the third resigns the seat, except in Blackjack.
             * @example 0
             */
            timeouts_in_a_row: number;
        };
        SeatAnalysis: {
            /** @description What all its choices cost. */
            cost: number;
            decisions: number;
            /** @description What the dice gave beyond their mean. */
            luck: number | null;
            /** @description That cost by its reasons, the dearest first. Points given up for a better chance of winning are left out. */
            mistakes: components["schemas"]["Mistake"][];
            /** @description The mean total under best play. */
            par: number | null;
            seat: number;
            /** @description In a game for points: par + luck - cost - unplayed. */
            total: number | null;
            /** @description The points still to come when a resignation stopped the seat; 0 if it played to the end. */
            unplayed: number | null;
        };
        SeatEliminated: {
            cards: string[];
        };
        SeatEliminatedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["SeatEliminated"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_eliminated";
        };
        SeatResigned: {
            /** @description Not by its own doing: whoever runs the server ended the game. Only old games have it, since such a game now just finishes. */
            called_off?: boolean;
            cause: components["schemas"]["Cause"];
        };
        SeatResignedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["SeatResigned"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_resigned";
        };
        SeatResult: {
            outcome: components["schemas"]["Outcome"];
            /** @example 241 */
            points: number;
            /** @example 0 */
            seat: number;
        };
        SeatReturned: {
            [key: string]: unknown;
        };
        SeatReturnedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["SeatReturned"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_returned";
        };
        SeatTimedOut: {
            /** @example 3 */
            prompt: number;
        };
        SeatTimedOutEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["SeatTimedOut"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_timed_out";
        };
        SeekMade: {
            /** @description The seeker is. */
            automated: boolean;
            automated_ok: boolean;
            /** @example 30 */
            bots_after_seconds: number | null;
            /** Format: uuid */
            member_id: string;
        };
        SeekMadeEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["SeekMade"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seek_made";
        };
        SeekRequest: {
            /** @description You may be paired with automated players. */
            automated_ok?: boolean;
            /** @description Bots take the free seats once you have waited this long. */
            bots_after_seconds?: number;
            /** @description Send something random: then nobody else can have chosen the next game's dice. It is public for ever, and stays in the log even if you erase yourself, so put nothing personal in it. */
            client_seed?: string;
            /** @description Defaults to move. With turn, a whole turn of Yahtzee has one deadline. */
            clock_per?: components["schemas"]["ClockPer"];
            kind: components["schemas"]["Kind"];
            max_seats: number;
            /** @description Defaults to 30 in Blackjack, else 120. */
            move_seconds?: number;
        };
        ServerInfo: {
            /**
             * @description Who may become a player: anyone, whoever has the invite code of a table or a league, or nobody.
             * @example invite
             */
            sign_ups: components["schemas"]["SignUps"];
        };
        Session: {
            player: components["schemas"]["Player"];
            /**
             * @description Shown only this once. Send it as Authorization: Bearer TOKEN.
             * @example prl_AZn0…
             */
            token: string;
        };
        ShownHand: {
            /**
             * @example [
             *       "KH",
             *       "4D",
             *       "5S"
             *     ]
             */
            cards: string[];
            team: components["schemas"]["Team"];
            /** @example 19 */
            total: number;
        };
        SignInCode: {
            /**
             * @description Send it to POST /v1/tokens, or open the web client at /sign-in#CODE.
             * @example QK7MD-2XWDA-PL4NE-T6RVB
             */
            code: string;
            /** Format: date-time */
            expires_at: string;
        };
        SignInRequest: {
            /**
             * @description A banned player gets a token for their password too. While the ban lasts, it can only export their games, erase them and sign out.
             * @example false
             */
            allow_banned?: boolean;
            /**
             * @description A sign-in code, in place of both. Case, spaces and dashes are ignored.
             * @example QK7MD-2XWDA-PL4NE-T6RVB
             */
            code?: string;
            /**
             * Format: password
             * @example five dice and a teacup
             */
            password?: string;
            /** @example ada */
            username?: string;
        };
        /** @enum {string} */
        SignUps: "open" | "invite" | "closed";
        /** @enum {string} */
        SitOutCause: "choice" | "host" | "timed_out";
        Sitter: {
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        SpentMagic: {
            /** @example 7C */
            better: string;
            /** @example 0.41 */
            better_chance: number;
            /** @example 9H */
            card: string;
            /**
             * @description The share of those games that the card won.
             * @example 0.35
             */
            chance: number;
            /**
             * @description Before either.
             * @example 34
             */
            count: number;
            /**
             * @description How many magic cards the hand held.
             * @example 1
             */
            magic: number;
            /**
             * @description How far apart the two can be by sampling error alone.
             * @example 0.015
             */
            margin: number;
            stuck: components["schemas"]["Stuck"];
        };
        SpentMagicDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "spent_magic";
            figures: components["schemas"]["SpentMagic"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Standing: {
            /** @example 307 */
            best: number | null;
            /** @example 12 */
            games: number;
            player: components["schemas"]["Player"];
            /** @example 2716 */
            points: number;
            /**
             * @description Equal values share a rank.
             * @example 1
             */
            rank: number;
            /**
             * @description Of the measure that the board is sorted by.
             * @example 7
             */
            value: number;
            /** @example 7 */
            wins: number;
        };
        StartRequest: {
            /** @description Send something random: then nobody else can have chosen the next game's dice. It is public for ever, and stays in the log even if you erase yourself, so put nothing personal in it. */
            client_seed?: string;
            /** @description At a practice table, the same seed and moves give the same game. */
            seed?: string;
        };
        Stats: {
            /**
             * @description Of full score cards; null without one.
             * @example 226.3
             */
            average: number | null;
            /**
             * @description Of full score cards; null without one.
             * @example 307
             */
            best: number | null;
            /** @example 4 */
            best_streak: number;
            /**
             * @description Wins in a row. Solo games are passed over.
             * @example 2
             */
            current_streak: number;
            /** @example 0 */
            draws: number;
            /** @example 12 */
            games: number;
            kind: components["schemas"]["Kind"];
            /** @example 3 */
            losses: number;
            /** @example 2716 */
            points: number;
            /** @description Null before the first rated game, and in a record against one opponent. */
            rating: {
                /** @example 27.64 */
                mu: number;
                /** @description It rests on fewer than ten games, and is on no leaderboard. */
                provisional: boolean;
                /** @example 8.07 */
                sigma: number;
                /**
                 * @description The number to show: 1500, and 30 for each of mu above 25.
                 * @example 1579
                 */
                value: number;
            } | null;
            /** @example 7 */
            wins: number;
        };
        StatsPage: {
            items: components["schemas"]["Stats"][];
            next_cursor: string | null;
        };
        Step: {
            event: components["schemas"]["Event"];
            game: components["schemas"]["Game"];
        };
        StoodTooLow: {
            /** @example 0.72 */
            better_chance: number;
            /**
             * @description Those of them that take it over 21.
             * @example 41
             */
            busting: number;
            /**
             * @description Of winning after the choice that was made.
             * @example 0.21
             */
            chance: number;
            /**
             * @description Those that give it a higher total, up to 21.
             * @example 8
             */
            improving: number;
            /**
             * @description Those that give a soft hand a lower total.
             * @example 0
             */
            lowering: number;
            /**
             * @description How many that team held.
             * @example 2
             */
            other_cards: number;
            other_stood: boolean;
            /** @description An ace counts 11, so no card busts the hand. */
            soft: boolean;
            /** @example 19 */
            total: number;
            /**
             * @description The cards that the team cannot see.
             * @example 49
             */
            unseen: number;
            /**
             * @description The other team's.
             * @example 8S
             */
            up_card: string;
        };
        StoodTooLowDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "stood_too_low";
            figures: components["schemas"]["StoodTooLow"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        Stuck: {
            /** @example 0.18 */
            better_chance: number;
            /** @example 0.31 */
            chance: number;
            /** @description It is the next seat, at once. Otherwise it is the seat that played. */
            next: boolean;
            /**
             * @description Within this many of its turns.
             * @example 4
             */
            turns: number;
        };
        /** @description Narrow it by `action`. Later releases add to these; ignore one that you do not know. */
        Suggestion: components["schemas"]["PlaySuggestion"] | components["schemas"]["RollSuggestion"] | components["schemas"]["ScoreSuggestion"] | components["schemas"]["VoteSuggestion"];
        SummarySeat: {
            /** @description Its player has declared itself a program. */
            automated: boolean;
            bot: {
                level: components["schemas"]["Level"];
                personality: components["schemas"]["Personality"];
                /** @description In a game for points, hard then plays for first place and not for the highest score. */
                plays_to_win?: boolean;
            } | null;
            counts: components["schemas"]["Counts"];
            /**
             * @description Only with an app's key, and only if the player is that app's.
             * @example user-17
             */
            external_id?: string;
            local: boolean;
            /** Format: uuid */
            member_id: string;
            /** @example Ada */
            name: string;
            /**
             * @description From 1, and shared by team-mates and by those who tie. Null until the game ends, for a no-show, and if it was called off.
             * @example 1
             */
            place: number | null;
            /**
             * Format: uuid
             * @description Null for a bot. A local member carries its owner's.
             */
            player_id: string | null;
            /**
             * @description What the game did to the value of its player's rating. Null if it left the rating alone.
             * @example -12
             */
            rating_change: number | null;
            /** @example 0 */
            seat: number;
            /** @enum {string|null} */
            team: "red" | "blue" | null;
        };
        /** @description Narrow it by `kind`. Later releases add to these; ignore one that you do not know. */
        Table: components["schemas"]["BlackjackTable"] | components["schemas"]["NinetyNineTable"] | components["schemas"]["YahtzeeTable"];
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        TableAction: "join" | "join_next_game" | "join_sitting_out" | "decline_invitation" | "start" | "ready" | "unready" | "sit_out" | "sit_in" | "invite" | "add_bot" | "add_local" | "change_team" | "move_member" | "sit_out_member" | "remove_member" | "hand_over" | "change_settings" | "begin_match" | "react" | "leave" | "close";
        TableChanged: {
            auto_start?: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            /** @description Whoever runs the server renamed the table, and the host no longer can. */
            by_operator?: boolean;
            /** @description The clock, the options or the match changed, so only the host may still be ready. */
            clears_ready?: boolean;
            /** @description Left out for move. */
            clock_per?: components["schemas"]["ClockPer"];
            /** @description Left out for an endless score. */
            match?: components["schemas"]["MatchGoal"];
            /**
             * @description Left out for the game's most.
             * @example 2
             */
            max_seats?: number;
            /** @example 30 */
            move_seconds: number | null;
            options: components["schemas"]["GameOptions"];
        };
        TableChangedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["TableChanged"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_changed";
        };
        TableClosed: {
            /** @description Whoever runs the server closed it. */
            by_operator?: boolean;
            /** @description At a league's table, one for each member. */
            placings?: components["schemas"]["Placing"][];
        };
        TableClosedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["TableClosed"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_closed";
        };
        TableCreated: {
            auto_start?: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            by_seek?: boolean;
            /** @description Left out for move. */
            clock_per?: components["schemas"]["ClockPer"];
            /** Format: uuid */
            host_id: string;
            kind: components["schemas"]["Kind"];
            /** @description Left out for an endless score. */
            match?: components["schemas"]["MatchGoal"];
            /**
             * @description Left out for the game's most.
             * @example 2
             */
            max_seats?: number;
            /** @example 30 */
            move_seconds: number | null;
            next_commitment: string;
            options: components["schemas"]["GameOptions"];
            practice: boolean;
            /** @description Of the league that made the table. */
            round?: components["schemas"]["TableRound"];
            visibility: components["schemas"]["Visibility"];
        };
        TableCreatedEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["TableCreated"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_created";
        };
        TablePage: {
            items: components["schemas"]["Table"][];
            next_cursor: string | null;
        };
        TableReseeded: {
            next_commitment: string;
        };
        TableReseededEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["TableReseeded"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_reseeded";
        };
        TableRound: {
            /**
             * Format: date-time
             * @description When it ends by itself, if it does.
             */
            deadline?: string;
            /** Format: uuid */
            league_id: string;
            /** @example 3 */
            number: number;
            /** @example 1 */
            season: number;
            /**
             * @description How many players or teams its largest table has. Every table is scored as if it had as many.
             * @example 2
             */
            sides: number;
        };
        TableSeek: {
            /**
             * Format: date-time
             * @description When bots take the free seats, if a seeker has asked for that.
             */
            bots_at: string | null;
            /**
             * Format: date-time
             * @description When your own seek lapses, unless it is repeated.
             */
            lapses_at: string | null;
        };
        TableSettings: {
            auto_start: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            clock_per: components["schemas"]["ClockPer"];
            /** @description What decides a match. Null for an endless score. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 4 */
            max_seats: number;
            /** @example 30 */
            move_seconds: number | null;
            options: components["schemas"]["GameOptions"];
            practice: boolean;
        };
        /** @enum {string} */
        TableStatus: "open" | "playing" | "closed";
        TableWaitingNotice: {
            /**
             * Format: date-time
             * @description When the player sits out, unless they are ready.
             */
            deadline: string | null;
            /** @example user-17 */
            external_id: string;
            /**
             * @description The type of the inbox's item: ready or start. Later releases add to the values of InboxItemType, which are now `turn`, `invitation`, `ready`, `start`.
             * @example ready
             */
            for: string;
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            member_id: string;
            /** Format: uuid */
            player_id: string;
            /** Format: uuid */
            table_id: string;
        };
        TableWaitingWebhook: {
            data: components["schemas"]["TableWaitingNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table.waiting";
        };
        TakebackRequest: {
            /**
             * @description The Game's prompt. If it is no longer open, the move is refused and not misapplied.
             * @example 1
             */
            prompt?: number | null;
        };
        Tally: {
            /** @example 2 */
            hit: number;
            /** @example 1 */
            stand: number;
        };
        /** @enum {string} */
        Team: "red" | "blue";
        TeamDecision: {
            decision: components["schemas"]["Choice"];
            /** @description Null outside the team. */
            tally: {
                /** @example 2 */
                hit: number;
                /** @example 1 */
                stand: number;
            } | null;
            team: components["schemas"]["Team"];
        };
        TeamScore: {
            /** @example 1 */
            points: number;
            /** @example 2 */
            size: number;
            team: components["schemas"]["Team"];
        };
        Ticket: {
            /** Format: date-time */
            expires_at: string;
            /** @example tkt_AZn0… */
            ticket: string;
        };
        /** @enum {string} */
        TieBreak: "random" | "hit" | "stand";
        TookFewerPoints: {
            better: components["schemas"]["Filling"];
            /**
             * @description How many more points the later turns bring after the better box, on average. It may be less than none.
             * @example 17.3
             */
            later: number;
            scored: components["schemas"]["Filling"];
            split: components["schemas"]["CostSplit"];
        };
        TookFewerPointsDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "took_fewer_points";
            figures: components["schemas"]["TookFewerPoints"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        TurnReminderNotice: {
            /** Format: date-time */
            deadline: string;
            /** @example user-17 */
            external_id: string;
            /** Format: uuid */
            game_id: string;
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            player_id: string;
            /** @example 3 */
            prompt: number;
            /** @example 0 */
            seat: number;
            /** Format: uuid */
            table_id: string;
        };
        TurnReminderWebhook: {
            data: components["schemas"]["TurnReminderNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn.reminder";
        };
        TurnStartedNotice: {
            /** Format: date-time */
            deadline: string | null;
            /** @example user-17 */
            external_id: string;
            /** Format: uuid */
            game_id: string;
            kind: components["schemas"]["Kind"];
            /** Format: uuid */
            player_id: string;
            /**
             * @description As the turn began.
             * @example 3
             */
            prompt: number;
            /**
             * @description The player's own, or their local member's.
             * @example 0
             */
            seat: number;
            /** Format: uuid */
            table_id: string;
        };
        TurnStartedWebhook: {
            data: components["schemas"]["TurnStartedNotice"];
            /**
             * Format: date-time
             * @description When it happened, however late it arrives.
             */
            timestamp: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn.started";
        };
        TurningPoint: {
            /** @example 0.81 */
            after: number;
            /** @example 0.34 */
            before: number;
            /**
             * @description The one whose answer led to it, as in a decision. Null after the deal or a resignation.
             * @example 31
             */
            prompt: number | null;
            /**
             * @description Whose chance it is.
             * @example 0
             */
            seat: number;
            /** @example 58 */
            seq: number;
        };
        /** @enum {string} */
        Unit: "points" | "win_chance";
        /**
         * @description The values that this release knows. Later releases add to them.
         * @enum {string}
         */
        UnrankedReason: "practice" | "private" | "local_member" | "easy_bot" | "house_rules" | "restored" | "called_off" | "no_show";
        /** @enum {string} */
        Visibility: "public" | "unlisted" | "private";
        VoteCast: {
            /**
             * @description Null outside the team.
             * @enum {string|null}
             */
            choice: "hit" | "stand" | null;
            team: components["schemas"]["Team"];
        };
        VoteCastEvent: {
            /** Format: date-time */
            at: string;
            data: components["schemas"]["VoteCast"];
            /**
             * Format: uuid
             * @description Null for an event of the table itself.
             */
            game_id: string | null;
            /** @description With words=true: a detail, which a log or a chat can leave out. */
            minor?: boolean;
            /** @description With words=true: you must not miss this. */
            news?: boolean;
            /**
             * @description With words=true: what explains the text, if anything does.
             * @example The upper bonus adds 35.
             */
            note?: string;
            /** @example 0 */
            seat: number | null;
            /**
             * @description From 1, with no gaps.
             * @example 9
             */
            seq: number;
            /**
             * @description With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
             * @example You scored 25 in Full house.
             */
            text?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "vote_cast";
        };
        VoteRequest: {
            /** @description If given, it must be this move's own. */
            action?: string;
            choice: components["schemas"]["Choice"];
            /**
             * @description The ballot that the vote is for: the Game's prompt, which is null only once it has ended.
             * @example 1
             */
            prompt: number | null;
            /** @description Ignored. */
            value?: number;
        };
        /** @description `reason`: In a past hint, if the move costs something. */
        VoteSuggestion: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "vote";
            choice: components["schemas"]["Choice"];
            /** @description In a past hint: the best move's value less this one's. */
            cost?: number;
            /** @description In a past hint. */
            grade?: components["schemas"]["Grade"];
            /**
             * @description The ballot that the vote is for: the Game's prompt, which is null only once it has ended.
             * @example 1
             */
            prompt: number;
            reason?: components["schemas"]["DecisionReason"];
            value: number;
        };
        /** @description Narrow it by `type`. Later releases add to these; ignore one that you do not know. */
        Webhook: components["schemas"]["GameFinishedWebhook"] | components["schemas"]["InvitationCreatedWebhook"] | components["schemas"]["InvitationDeclinedWebhook"] | components["schemas"]["RoundEndedWebhook"] | components["schemas"]["RoundStartedWebhook"] | components["schemas"]["TableWaitingWebhook"] | components["schemas"]["TurnReminderWebhook"] | components["schemas"]["TurnStartedWebhook"];
        WinChances: {
            /**
             * @description By seat. Team-mates each have their team's.
             * @example [
             *       0.62,
             *       0.38
             *     ]
             */
            seats: number[];
            /** @example 9 */
            seq: number;
        };
        WrongBox: {
            better: components["schemas"]["Filling"];
            /**
             * @description How many more points the later turns bring after the better box, on average. It may be less than none.
             * @example 17.3
             */
            later: number;
            scored: components["schemas"]["Filling"];
            split: components["schemas"]["CostSplit"];
        };
        WrongBoxDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "wrong_box";
            figures: components["schemas"]["WrongBox"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        WrongCard: {
            /**
             * @description The count after the card.
             * @example 89
             */
            after: number;
            /** @example 7C */
            better: string;
            /** @example 99 */
            better_after: number;
            /** @example 0.41 */
            better_chance: number;
            /** @example 11 */
            better_fitting: number;
            /** @example 9H */
            card: string;
            /**
             * @description The share of those games that the card won.
             * @example 0.35
             */
            chance: number;
            /**
             * @description Before either.
             * @example 34
             */
            count: number;
            /**
             * @description The unseen cards that may be played on it.
             * @example 40
             */
            fitting: number;
            /**
             * @description How far apart the two can be by sampling error alone.
             * @example 0.015
             */
            margin: number;
            /** @description Both are magic, and good players keep the card longer than the better one. */
            stronger: boolean;
            stuck: components["schemas"]["Stuck"];
            /**
             * @description The cards that the seat cannot place.
             * @example 40
             */
            unseen: number;
        };
        WrongCardDecisionReason: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            code: "wrong_card";
            figures: components["schemas"]["WrongCard"];
            /**
             * @description The figures in plain words, for the seat's player, or with words for you.
             * @example You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%.
             */
            text: string;
        };
        YahtzeeCard: {
            /** @description The filled boxes by category, without bonuses. */
            scores?: {
                chance?: number;
                fives?: number;
                four_of_a_kind?: number;
                fours?: number;
                full_house?: number;
                large_straight?: number;
                ones?: number;
                sixes?: number;
                small_straight?: number;
                three_of_a_kind?: number;
                threes?: number;
                twos?: number;
                yahtzee?: number;
            };
            /**
             * @description The points earned by extra Yahtzees, 100 for each.
             * @example 0
             */
            yahtzee_bonus?: number;
        };
        YahtzeeGame: {
            /**
             * @description What you may do now.
             * @example [
             *       "roll",
             *       "freeze",
             *       "score",
             *       "resign"
             *     ]
             */
            actions: string[];
            /** @description Whoever runs the server ended it, or its league's round ended. Show that in place of its result. */
            called_off: boolean;
            /**
             * Format: date-time
             * @description While there is no deadline: from when the others may call the clock.
             */
            clock_callable_at: string | null;
            /** Format: date-time */
            deadline: string | null;
            fairness: components["schemas"]["Fairness"];
            /** @example 3 */
            first_seq: number;
            /** Format: uuid */
            id: string;
            /**
             * Format: date-time
             * @description While there is no deadline: when the awaited seat resigns, after 30 days.
             */
            idle_deadline: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yahtzee";
            /**
             * @description Of the game at its table.
             * @example 1
             */
            number: number;
            options: components["schemas"]["YahtzeeOptions"];
            practice: boolean;
            /**
             * @description The open decision. Send it with your move.
             * @example 3
             */
            prompt: number | null;
            ranked: boolean;
            /** @description Its result may change ratings. That is settled as it starts, unless it is restored or called off. */
            rated: boolean;
            result: {
                /** @description Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere. */
                called_off?: boolean;
                reason: components["schemas"]["Reason"];
                seats: components["schemas"]["SeatResult"][];
            } | null;
            seats: components["schemas"]["Seat"][];
            /**
             * @description Of the game's latest event.
             * @example 9
             */
            seq: number;
            state: components["schemas"]["YahtzeeState"];
            status: components["schemas"]["GameStatus"];
            /** Format: uuid */
            table_id: string;
            /**
             * @description Count down from this; a device's clock may be wrong.
             * @example 28400
             */
            time_left_ms: number | null;
            /** @description Once it has ended: those to which the way it went gives no result in stats. */
            uncounted_seats: number[];
            /** @description Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting. Later releases add to the values of UnrankedReason, which are now `practice`, `private`, `local_member`, `easy_bot`, `house_rules`, `restored`, `called_off`, `no_show`. */
            unranked_reason: string | null;
            /**
             * @example [
             *       0
             *     ]
             */
            waiting_for: number[];
            /**
             * @example [
             *       0
             *     ]
             */
            your_seats: number[];
        };
        YahtzeeKindInfo: {
            /**
             * @description What its leaderboards may be sorted by.
             * @example [
             *       "wins",
             *       "points",
             *       "best",
             *       "rating"
             *     ]
             */
            boards: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yahtzee";
            /** @example 4 */
            max_seats: number;
            /** @example 1 */
            min_seats: number;
            /**
             * @description The default, if the game always has a clock.
             * @example 30
             */
            move_seconds: number | null;
            /** @example Yahtzee */
            name: string;
            options: components["schemas"]["YahtzeeOptions"];
            /** @description Short paragraphs, for those options. */
            rules: string[];
            /** @description Local members are allowed. */
            shared_device: boolean;
            teams: components["schemas"]["Team"][];
            /**
             * @description A paragraph of the rules for a table with move_seconds.
             * @example When time runs out, a bot plays the turn.
             */
            with_clock: string;
            /**
             * @description The same for one without. Null if it always has a clock.
             * @example Nobody is hurried.
             */
            without_clock: string | null;
        };
        YahtzeeLeague: {
            clock_per: components["schemas"]["ClockPer"];
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
            /** @example K7Q-M2X-WD9 */
            invite_code: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yahtzee";
            /** @description The match that each table plays. Null for one game. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 2 */
            max_seats: number;
            /** @description In joining order. */
            members: components["schemas"]["LeagueMember"][];
            /** @example 60 */
            move_seconds: number | null;
            /** @example Friday league */
            name: string;
            options: components["schemas"]["YahtzeeOptions"];
            /**
             * Format: uuid
             * @description A player's id.
             */
            organizer_id: string;
            /** @description The current season's latest. */
            round: {
                /** @description The odd one out of a round of duels. */
                bye: {
                    /** @description It has declared itself a program. */
                    automated: boolean;
                    /**
                     * @description Only with an app's key, and only if the player is that app's.
                     * @example user-17
                     */
                    external_id?: string;
                    /** Format: uuid */
                    id: string;
                    /** @example Ada */
                    name: string;
                } | null;
                /** Format: date-time */
                deadline: string | null;
                /** Format: date-time */
                ended_at: string | null;
                /**
                 * @description From 1 in each season.
                 * @example 3
                 */
                number: number;
                /** @example 1 */
                season: number;
                /** Format: date-time */
                started_at: string;
                /** @enum {string} */
                status: "running" | "ended";
                /** @description The leaders' comes first. */
                tables: components["schemas"]["RoundTable"][];
                /**
                 * Format: uuid
                 * @description Null if the round gave you none, or you have left it.
                 */
                your_table_id: string | null;
            } | null;
            /**
             * @description How many that season has begun.
             * @example 3
             */
            rounds: number;
            /**
             * @description The current one.
             * @example 1
             */
            season: number;
            /**
             * @description How many members it has.
             * @example 13
             */
            size: number;
        };
        YahtzeeOptions: {
            /**
             * @description Five alike go in an open Yahtzee box, whichever category is named.
             * @example false
             */
            auto_yahtzee: boolean;
            /**
             * @description The players throw their own dice and enter them. The game is practice, with no bots and no clock. Left out when false.
             * @example false
             */
            real_dice?: boolean;
            rules: components["schemas"]["YahtzeeRuleSet"];
        };
        YahtzeePosition: {
            /** @example false */
            auto_yahtzee?: boolean;
            /**
             * @description Leave out at the start of a turn.
             * @example [
             *       2,
             *       2,
             *       3,
             *       2,
             *       5
             *     ]
             */
            dice?: number[];
            /** @description The other cards, in the order in which they play after this one. With them, the answer has chances of winning. */
            rivals?: components["schemas"]["YahtzeeCard"][];
            /**
             * @description 3 at the start of a turn.
             * @example 1
             */
            rolls_left: number;
            /** @description The default is official. */
            rules?: components["schemas"]["YahtzeeRuleSet"];
            /** @description The filled boxes by category, without bonuses. */
            scores?: {
                chance?: number;
                fives?: number;
                four_of_a_kind?: number;
                fours?: number;
                full_house?: number;
                large_straight?: number;
                ones?: number;
                sixes?: number;
                small_straight?: number;
                three_of_a_kind?: number;
                threes?: number;
                twos?: number;
                yahtzee?: number;
            };
            /**
             * @description The points earned by extra Yahtzees, 100 for each.
             * @example 0
             */
            yahtzee_bonus?: number;
        };
        /** @enum {string} */
        YahtzeeRuleSet: "official" | "free_joker" | "basic";
        YahtzeeState: {
            /**
             * @description Empty before a turn's first roll.
             * @example [
             *       2,
             *       2,
             *       3,
             *       2,
             *       5
             *     ]
             */
            dice: number[];
            /**
             * @description Positions in dice, from 0.
             * @example [
             *       0,
             *       3
             *     ]
             */
            frozen: number[];
            /** @example 1 */
            rolls_left: number;
            /**
             * @description 1 to 13.
             * @example 1
             */
            round: number;
            /** @description The legal boxes by category, with the points that each would hold. */
            scorable: {
                chance?: number;
                fives?: number;
                four_of_a_kind?: number;
                fours?: number;
                full_house?: number;
                large_straight?: number;
                ones?: number;
                sixes?: number;
                small_straight?: number;
                three_of_a_kind?: number;
                threes?: number;
                twos?: number;
                yahtzee?: number;
            };
            scorecards: components["schemas"]["Scorecard"][];
            /**
             * @description The seat in turn. Null once the game is over.
             * @example 0
             */
            turn: number | null;
            /**
             * @description The upper total that earns the bonus. Null if these rules have none.
             * @example 63
             */
            upper_bonus_at: number | null;
        };
        YahtzeeTable: {
            /**
             * @description What you may do now.
             * @example [
             *       "start",
             *       "leave"
             *     ]
             */
            actions: string[];
            auto_start: boolean;
            /** @example 800 */
            bot_delay_ms: number;
            clock_per: components["schemas"]["ClockPer"];
            /**
             * Format: date-time
             * @description With auto_start: when it closes if it has had no game.
             */
            closes_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The one that the scores belong to. A decided one stays until the next game starts. */
            current_match: components["schemas"]["MatchState"];
            /** @description Your own that were declined since the latest game began. */
            declined: components["schemas"]["Invitation"][];
            /**
             * @description In the next game. A member who is leaving keeps theirs until then.
             * @example 2
             */
            free_seats: number;
            /**
             * Format: uuid
             * @description The latest game.
             */
            game_id: string | null;
            /** @example 3 */
            games_played: number;
            /**
             * Format: uuid
             * @description A player's id.
             */
            host_id: string;
            /** Format: uuid */
            id: string;
            /** @description Your own that are open. */
            invitations: components["schemas"]["Invitation"][];
            /**
             * @description Null to non-members, and at a table that a seek or a league made.
             * @example K7QM-2XWD
             */
            invite_code: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yahtzee";
            /** @description What decides a match. Null for an endless score. */
            match: {
                /** @description The most points after this many games take it. */
                games?: number;
                /**
                 * @description The first to this many wins takes the match.
                 * @example 3
                 */
                wins?: number;
            } | null;
            /** @example 4 */
            max_seats: number;
            /**
             * Format: date-time
             * @description From when you may start the first game in the host's place.
             */
            may_start_at: string | null;
            /** @description In joining order, with the last 100 who left. */
            members: components["schemas"]["Member"][];
            /** @example 30 */
            move_seconds: number | null;
            /** @example Friday night */
            name: string;
            /** @description The SHA-256 of the next game's seed. */
            next_commitment: string;
            options: components["schemas"]["YahtzeeOptions"];
            /**
             * Format: date-time
             * @description When that game ended, or began if it is running.
             */
            played_at: string | null;
            practice: boolean;
            /**
             * Format: date-time
             * @description With auto_start: when whoever is not ready sits out. In a league: when the round ends.
             */
            ready_deadline: string | null;
            /** @description Null unless a league made the table. Then nobody joins it, and its host has no powers. */
            round: {
                /**
                 * Format: date-time
                 * @description When it ends by itself, if it does.
                 */
                deadline?: string;
                /** Format: uuid */
                league_id: string;
                /** @example 3 */
                number: number;
                /** @example 1 */
                season: number;
                /**
                 * @description How many players or teams its largest table has. Every table is scored as if it had as many.
                 * @example 2
                 */
                sides: number;
            } | null;
            /** @description Null unless a seek made the table. Then only seeks join it, and its host has no powers. */
            seek: {
                /**
                 * Format: date-time
                 * @description When bots take the free seats, if a seeker has asked for that.
                 */
                bots_at: string | null;
                /**
                 * Format: date-time
                 * @description When your own seek lapses, unless it is repeated.
                 */
                lapses_at: string | null;
            } | null;
            /**
             * @description Of the table's latest event.
             * @example 57
             */
            seq: number;
            status: components["schemas"]["TableStatus"];
            /** @description Empty in a game without teams. */
            teams: components["schemas"]["TeamScore"][];
            visibility: components["schemas"]["Visibility"];
            /** @description Your own, then your local members'. */
            your_member_ids: string[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adviseYahtzee: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["YahtzeePosition"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Advice"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAppPlayers: {
        parameters: {
            query?: {
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppPlayerPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAppPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your own id for the user. */
                external_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppPlayer"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putAppPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description Your own id for the user: 1 to 255 bytes of printable text. Nobody else sees it. */
                external_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppPlayerRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppPlayer"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppPlayer"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseAppPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description Your own id for the user. */
                external_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signInAppPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description Your own id for the user. */
                external_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Show the game as it stood after the event with this seq. */
                at?: number;
                /** @description Once the game has ended, see it as a seat's number, as `spectator`, or with `all` cards open. */
                as_seat?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAnalysis: {
        parameters: {
            query?: {
                /** @description Word each reason for you, and not for whoever moved. */
                words?: boolean;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    callClock: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ClockCallRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `stale_prompt`, `your_turn`, `clock_running`, `too_early`, `real_dice` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    returnToGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `not_away` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameEvents: {
        parameters: {
            query?: {
                /** @description Start after this seq. */
                after?: number;
                /** @description The most events. */
                limit?: number;
                /** @description If there is no event yet, wait this many seconds for one. A finished game answers at once. */
                wait?: number;
                /** @description Give each event a `text`: a sentence for you. */
                words?: boolean;
                /** @description Once the game has ended, see it as a seat's number, as `spectator`, or with `all` cards open. */
                as_seat?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over`, `log_rewound` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    freeze: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FreezeRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["YahtzeeGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `too_many_changes`, `roll_first`, `no_rolls_left` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHint: {
        parameters: {
            query?: {
                /** @description Once the game has ended: the position after the event with this seq. For a decision of the analysis, its seq minus 1. */
                at?: number;
                /** @description With at: whose moves. Defaults to your own seat, or else to the only one that was waited for. */
                as_seat?: number;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `practice_only`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `game_not_over`, `not_your_turn` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    playCard: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NinetyNineGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `card_not_in_hand`, `count_exceeded` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayGame: {
        parameters: {
            query?: {
                /** @description Start after this seq. */
                after?: number;
                /** @description The most steps. A game of many seats gives fewer at a time. */
                limit?: number;
                /** @description Give each event a `text`: a sentence for you. */
                words?: boolean;
                /** @description Once the game has ended, see it as a seat's number, as `spectator`, or with `all` cards open. */
                as_seat?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over`, `log_rewound` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResignRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `stale_prompt`, `not_your_turn` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RollRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["YahtzeeGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `roll_first`, `no_rolls_left`, `all_dice_frozen` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    score: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScoreRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["YahtzeeGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `roll_first`, `category_filled`, `joker_rule` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeBack: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TakebackRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["YahtzeeGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `real_dice_only`, `nothing_to_take_back`, `too_many_changes` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    vote: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VoteRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlackjackGame"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_seated`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_seated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_kind`, `game_over`, `stale_prompt`, `not_your_turn`, `too_many_changes`, `team_stood`, `must_stand` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong_game_kind",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description Case, spaces and dashes are ignored. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKinds: {
        parameters: {
            query?: {
                /** @description Only this kind. */
                kind?: "yahtzee" | "blackjack" | "ninety_nine";
                /** @description With kind: a table's options as JSON, to get the rules as they are at that table. */
                options?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KindPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description What to sort by. Each kind lists its own in `boards`. By rating, only established ones are listed. */
                by?: "wins" | "points" | "best" | "rating";
                /** @description This calendar month or week (from Monday), in UTC. It makes no difference by rating. */
                period?: "all" | "month" | "week";
                /** @description Only one app's players: its id, or me for your own app. */
                app?: string;
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The kind of game. */
                kind: "yahtzee" | "blackjack" | "ninety_nine";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStanding: {
        parameters: {
            query?: {
                /** @description What to sort by. Each kind lists its own in `boards`. By rating, only established ones are listed. */
                by?: "wins" | "points" | "best" | "rating";
                /** @description This calendar month or week (from Monday), in UTC. It makes no difference by rating. */
                period?: "all" | "month" | "week";
                /** @description Only one app's players: its id, or me for your own app. */
                app?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The kind of game. */
                kind: "yahtzee" | "blackjack" | "ninety_nine";
                /** @description A player's id, or me. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standing"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeagues: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaguePage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createLeague: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateLeagueRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_leagues` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_many_leagues",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeague: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeLeague: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeLeagueRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinLeague: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["JoinLeagueRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `league_full`, `too_many_leagues` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "league_full",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeLeagueMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
                /** @description A player's id, or me. */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeLeagueMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
                /** @description A player's id, or me. */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeLeagueMemberRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `league_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "league_full",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                /** @description Defaults to the current one. */
                season?: number;
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    beginRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeginRoundRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_in_progress`, `not_enough_players`, `too_many_rounds` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "round_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRound: {
        parameters: {
            query?: {
                /** @description Defaults to the current one. */
                season?: number;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
                /** @description From 1 in each season. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endRound: {
        parameters: {
            query?: {
                /** @description Defaults to the current one. */
                season?: number;
            };
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
                /** @description From 1 in each season. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeasons: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    beginSeason: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_organizer`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_organizer",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_in_progress`, `too_many_rounds` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "round_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStandings: {
        parameters: {
            query?: {
                /** @description Defaults to the current one. */
                season?: number;
                /** @description With skill, in Yahtzee, the player whose decisions gave away least for each card comes first. */
                by?: "points" | "skill";
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The league's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueStandings"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePlayerRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `sign_ups_closed`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "sign_ups_closed",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renameMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NameRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `name_locked`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "name_locked",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    block: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The other player's id. */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_blocks` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_many_blocks",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblock: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The other player's id. */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportMyGames: {
        parameters: {
            query?: {
                /** @description Only games of this kind. */
                kind?: "yahtzee" | "blackjack" | "ninety_nine";
                /** @description Only games that stand so. */
                status?: "playing" | "finished";
                /** @description Only games against this player: an id, or me. */
                opponent?: string;
                /** @description Leave out games that finished before this time, such as 2030-01-16T12:00:00Z, or before this date in UTC. */
                since?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Exports, one to a line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getInbox: {
        parameters: {
            query?: {
                /** @description While the inbox has the version that you send, wait this many seconds for a change. Like a stream, that keeps your seeks from lapsing. */
                wait?: number;
                /** @description That of the Inbox that you have. */
                version?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inbox"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setLogin: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LoginRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `username_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "username_taken",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    subscribeToPushes: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSubscription"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_yours`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_yours",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unsubscribeFromPushes: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_yours`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_yours",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInCode"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamInbox: {
        parameters: {
            query?: {
                /** @description Send the heartbeat, which comes every 10 seconds, as a frame called ping and not as a comment. */
                ping?: boolean;
                /** @description In place of the token, which EventSource cannot send. */
                ticket?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Frames, without end. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createInboxTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description A player's id, or me. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerGames: {
        parameters: {
            query?: {
                /** @description Only games of this kind. */
                kind?: "yahtzee" | "blackjack" | "ninety_nine";
                /** @description Only games that stand so. */
                status?: "playing" | "finished";
                /** @description Only games against this player: an id, or me. */
                opponent?: string;
                /** @description Leave out games that finished before this time, such as 2030-01-16T12:00:00Z, or before this date in UTC. */
                since?: string;
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description A player's id, or me. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProgress: {
        parameters: {
            query: {
                /** @description A game that is played for points, which yahtzee alone is. */
                kind: "yahtzee" | "blackjack" | "ninety_nine";
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description A player's id, or me. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStats: {
        parameters: {
            query?: {
                /** @description Only the record against this player: an id, or me. */
                opponent?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description A player's id, or me. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPushKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReactions: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PhrasePage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    seek: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeekRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerInfo"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTables: {
        parameters: {
            query?: {
                /** @description Only tables of this kind. */
                kind?: "yahtzee" | "blackjack" | "ninety_nine";
                /** @description Only tables that stand so. Without it, closed tables are left out. */
                status?: "open" | "playing" | "closed";
                /** @description The tables that you are a member of, instead of the public ones. */
                mine?: boolean;
                /** @description Only tables with a free seat and no running game, where something happened in the last 30 minutes, or within their clock if that is longer. */
                joinable?: boolean;
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTableRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    closeTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeTableRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `name_locked`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTableEvents: {
        parameters: {
            query?: {
                /** @description Start after this seq. */
                after?: number;
                /** @description The most events. */
                limit?: number;
                /** @description If there is no event yet, wait this many seconds for one. */
                wait?: number;
                /** @description Give each event a `text`: a sentence for you. */
                words?: boolean;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `log_rewound` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "log_rewound",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTableGames: {
        parameters: {
            query?: {
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StartRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `not_a_member`, `practice_only`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_closed`, `table_full`, `not_enough_players`, `not_ready` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    invite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InviteRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `removed_by_host`, `seek_only`, `league_only`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `table_closed`, `already_joined`, `too_many_invitations` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "table_closed",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
                /** @description The invited player's id, or me. */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMatches: {
        parameters: {
            query?: {
                /** @description The most items. A page ends early rather than pass 256 KB, so go by next_cursor. */
                limit?: number;
                /** @description The next_cursor of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchPage"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    beginMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AddMemberRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `not_a_member`, `removed_by_host`, `seek_only`, `league_only`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_full`, `table_closed`, `already_joined`, `real_dice` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
                /** @description The member's id. */
                member_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: {
                /** @description False lets a removed player come back, and keeps the code. */
                bar?: boolean;
            };
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
                /** @description The member's id. */
                member_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "table_closed",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
                /** @description The member's id. */
                member_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeMemberRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_host`, `not_yours`, `seek_only`, `league_only`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_host",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `table_full`, `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_in_progress",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    react: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReactRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `table_closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "table_closed",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request`, `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamTable: {
        parameters: {
            query?: {
                /** @description Start after this seq. */
                after?: number;
                /** @description Send a game frame after every event of a game, for animation. */
                steps?: boolean;
                /** @description Send the heartbeat, which comes every 10 seconds, as a frame called ping and not as a comment. */
                ping?: boolean;
                /** @description Give each event a `text`: a sentence for you. */
                words?: boolean;
                /** @description In place of the token, which EventSource cannot send. */
                ticket?: string;
            };
            header?: {
                /** @description Sent by EventSource when it reconnects. */
                "Last-Event-ID"?: number;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Frames, without end. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing. */
                "Idempotency-Key"?: string;
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path: {
                /** @description The table's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "not_found",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`, `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "idempotency_key_reused",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The new thing's address, if it has one. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_request` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: {
                /** @description A guest on their last device gives up their running games too, and so leaves each table at once. */
                resign?: boolean;
            };
            header?: {
                /** @description Only with an app's key: the external id of the player to act as. */
                "Parlor-Player"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `malformed_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "malformed_request",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "unauthenticated",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Request Entity Too Large",
                     *       "status": 413,
                     *       "code": "too_large",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description How many seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "What went wrong, and what to do."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
