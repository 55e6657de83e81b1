# Printed by `bogatyri schema`. Edit the shapes in src/, then run `make schema`.
openapi: "3.1.0"
info:
  title: "Bogatyri"
  version: "1"
  license: {"name": "MIT", "identifier": "MIT"}
  description: "Commands change a realm, views read it, events hint that a view is out of date. Times are game seconds since the realm began, and rates are per game hour. A refusal changes nothing. Later releases add routes, members and codes; they rename and drop none."
servers: [{"url": "/"}]
security: [{"bearer": []}, {"cookie": []}]
paths:
  /healthz:
    get:
      operationId: "health"
      description: "Whether the server can serve and store."
      security: []
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema: {"type": "object", "required": ["status"], "properties": {"status": {"type": "string", "description": "Always `ok`."}}}
        default: {"$ref": "#/components/responses/Problem"}
  /metrics:
    get:
      operationId: "metrics"
      description: "Counters and gauges, in Prometheus's text format."
      security: []
      responses:
        "200": {"description": "The answer.", "content": {"text/plain": {"schema": {"type": "string"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/register:
    post:
      operationId: "register"
      description: "Makes an account and founds its city."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["name", "password"]
              properties:
                name: {"type": "string", "description": "3–24 characters in any script, unlike any taken name."}
                password: {"type": "string", "description": "8–200 characters."}
                invite: {"type": "string", "description": "An invitation's code. It counts only while `sign_up` is `invitation`."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["token", "player"]
                properties:
                  token: {"type": "string", "description": "It is also set as an HttpOnly cookie."}
                  player: {"$ref": "#/components/schemas/Id"}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/login:
    post:
      operationId: "login"
      description: "Gives a new token."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["name", "password"]
              properties:
                name: {"type": "string", "description": "3–24 characters in any script, unlike any taken name."}
                password: {"type": "string", "description": "8–200 characters."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["token", "player"]
                properties:
                  token: {"type": "string", "description": "It is also set as an HttpOnly cookie."}
                  player: {"$ref": "#/components/schemas/Id"}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/login_by_code:
    post:
      operationId: "login_by_code"
      description: "Gives a new token for a code from `account/device_code`, and uses the code up."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {"type": "object", "required": ["code"], "properties": {"code": {"type": "string"}}, "additionalProperties": false}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["token", "player"]
                properties:
                  token: {"type": "string", "description": "It is also set as an HttpOnly cookie."}
                  player: {"$ref": "#/components/schemas/Id"}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/logout:
    post:
      operationId: "logout"
      description: "Revokes this token, ends its streams and clears the cookie."
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/session:
    get:
      operationId: "session"
      description: "How this server runs, and who is asking. Never 401."
      security: [{}, {"bearer": []}, {"cookie": []}]
      parameters: [{"name": "invite", "in": "query", "schema": {"type": "string", "description": "An invitation's code to check."}}]
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Session"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/events:
    get:
      operationId: "events"
      description: "This player's events, as Server-Sent Events. The `event` line holds an `EventName` and the `data` line an `Event`. Events are hints: none is replayed, so after a break fetch the views again. An open stream does not keep a city awake. `time_advanced` is sent only when `dev_advance` makes the clock jump. The world's channel sends at most one event a second, for its latest message. Every 15 seconds there is also an event named `heartbeat`, whose data is `{}`."
      responses:
        "200": {"description": "The answer.", "content": {"text/event-stream": {"schema": {"type": "string"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/password:
    post:
      operationId: "account_password"
      description: "Changes the password and revokes the other tokens."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["password", "new_password"]
              properties:
                password: {"type": "string", "description": "The present one, or `wrong_password`."}
                new_password: {"type": "string", "description": "8–200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/delete:
    post:
      operationId: "account_delete"
      description: "Deletes the account and its city for good, frees the name and clears the cookie. A muted player is refused with `mute_stands`, and the mute's end in `available_at`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["password"]
              properties: {"password": {"type": "string", "description": "The present one, or `wrong_password`."}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/tokens:
    get:
      operationId: "account_tokens"
      description: "This player's tokens, oldest first."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["tokens"]
                properties: {"tokens": {"type": "array", "items": {"$ref": "#/components/schemas/Token"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/revoke:
    post:
      operationId: "account_revoke"
      description: "Revokes one of this player's tokens and ends its streams."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["token"]
              properties: {"token": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/revoke_others:
    post:
      operationId: "account_revoke_others"
      description: "Revokes every token of this player but the one in use."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/account/device_code:
    post:
      operationId: "account_device_code"
      description: "Gives a short code that signs one other device in. It ends early with this token, or with the player's next code."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["code", "seconds"]
                properties: {"code": {"type": "string"}, "seconds": {"type": "integer", "description": "The real ones for which it works."}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/qr:
    post:
      operationId: "qr"
      description: "A text as a QR code. It changes nothing, and is a POST so that no log holds the text."
      requestBody:
        required: true
        content:
          application/json:
            schema: {"type": "object", "required": ["text"], "properties": {"text": {"type": "string"}}, "additionalProperties": false}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["size", "squares"]
                properties:
                  size: {"type": "integer", "description": "Squares along a side, with no margin."}
                  squares: {"type": "string", "description": "Row by row: 1 for dark, 0 for light."}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/push/key:
    get:
      operationId: "push_key"
      description: "The realm's `applicationServerKey`, which never changes."
      security: []
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["key"]
                properties: {"key": {"type": "string", "description": "A point of P-256, uncompressed, in base64url."}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/push/subscribe:
    post:
      operationId: "push_subscribe"
      description: "Sends this player's alerts to a browser's Web Push subscription, for as long as this token lasts. It replaces any with the same endpoint, and ignores `expirationTime`. An endpoint that is not at a known push service is refused with `out_of_range`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["endpoint", "keys"]
              properties:
                endpoint: {"type": "string"}
                keys:
                  type: "object"
                  required: ["p256dh", "auth"]
                  properties:
                    p256dh: {"type": "string", "description": "65 bytes in base64url."}
                    auth: {"type": "string", "description": "16 bytes in base64url."}
                  additionalProperties: false
                language: {"type": "string", "enum": ["en", "ru"], "default": "en", "description": "By default `en`."}
                topics: {"type": "array", "items": {"$ref": "#/components/schemas/AlertTopic"}, "description": "By default all but `home`."}
                quiet:
                  type: "object"
                  required: ["zone", "from", "until"]
                  properties:
                    zone: {"type": "string", "description": "A time zone's name, such as `Europe/Moscow`."}
                    from: {"type": "integer", "minimum": 0, "maximum": 1439, "description": "Minutes after midnight."}
                    until: {"type": "integer", "minimum": 0, "maximum": 1439}
                    except: {"type": "array", "items": {"$ref": "#/components/schemas/AlertTopic"}, "description": "What is sent even then."}
                  additionalProperties: false
                  description: "Hours of each day in which alerts are dropped."
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/push/unsubscribe:
    post:
      operationId: "push_unsubscribe"
      description: "Drops this player's subscription with that endpoint, if there is one."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["endpoint"]
              properties: {"endpoint": {"type": "string"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/players:
    get:
      operationId: "moderation_players"
      description: "The people whose names hold this text, in any letter case; an exact match comes first. Every route under `/moderation` answers `not_moderator` to anyone else. An act on a moderator, oneself included, on a Circle that one leads, or on a neighbour is `not_allowed`. Only the host grants the role."
      parameters:
        - {"name": "name", "in": "query", "schema": {"type": "string"}}
        - {"name": "offset", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 200, "default": 20}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["more", "players"]
                properties:
                  more: {"type": "boolean", "description": "Whether another page follows."}
                  players: {"type": "array", "items": {"$ref": "#/components/schemas/Standing"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/circles:
    get:
      operationId: "moderation_circles"
      description: "The Circles whose names hold this text, in any letter case; an exact match comes first."
      parameters:
        - {"name": "name", "in": "query", "schema": {"type": "string"}}
        - {"name": "offset", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 200, "default": 20}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["more", "circles"]
                properties:
                  more: {"type": "boolean", "description": "Whether another page follows."}
                  circles: {"type": "array", "items": {"$ref": "#/components/schemas/ListedCircle"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/log:
    get:
      operationId: "moderation_log"
      description: "The acts of moderators and the host, newest first, 50 at a time. The last 2,000 are kept."
      parameters: [{"name": "before", "in": "query", "schema": {"$ref": "#/components/schemas/Id", "description": "An entry's `id`."}}]
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["more", "entries"]
                properties:
                  more: {"type": "boolean", "description": "Whether another page follows."}
                  entries: {"type": "array", "items": {"$ref": "#/components/schemas/LogEntry"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/invitations:
    get:
      operationId: "moderation_invitations"
      description: "The invitations that can still be used, oldest first."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["invitations"]
                properties: {"invitations": {"type": "array", "items": {"$ref": "#/components/schemas/Invitation"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/ban:
    post:
      operationId: "moderation_ban"
      description: "Revokes a player's tokens and refuses their logins with `banned` and the `reason`. The city stays."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/unban:
    post:
      operationId: "moderation_unban"
      description: "Lets a player log in again."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/mute:
    post:
      operationId: "moderation_mute"
      description: "Refuses a player's messages and letters for a time."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player", "seconds"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                seconds: {"type": "integer", "minimum": 1, "maximum": 31536000, "description": "Real seconds."}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/unmute:
    post:
      operationId: "moderation_unmute"
      description: "Lifts a mute."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/remove_message:
    post:
      operationId: "moderation_remove_message"
      description: "Removes a message that the moderator can read."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["message"]
              properties:
                message: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/announce:
    post:
      operationId: "moderation_announce"
      description: "Writes in the world's channel, as the realm. A text longer than a message is `too_long`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["text"]
              properties: {"text": {"type": "string"}, "reason": {"type": "string", "description": "Why, for the log; up to 200 characters."}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["message"], "properties": {"message": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/reset_password:
    post:
      operationId: "moderation_reset_password"
      description: "Gives a player a random password, shown only here, and revokes their tokens."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["password"], "properties": {"password": {"type": "string"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/pause:
    post:
      operationId: "moderation_pause"
      description: "Stops the clock. Views work, and so do `chat_send`, `chat_read`, `letter_send`, `read_letters`, `read_reports`, `read_absence`, `note_leaving`, `block` and `unblock`. Every other command is refused with `paused`."
      requestBody:
        content:
          application/json:
            schema:
              type: "object"
              properties: {"reason": {"type": "string", "description": "Why, for the log; up to 200 characters."}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/resume:
    post:
      operationId: "moderation_resume"
      description: "Starts the clock again, from where it stopped."
      requestBody:
        content:
          application/json:
            schema:
              type: "object"
              properties: {"reason": {"type": "string", "description": "Why, for the log; up to 200 characters."}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/set_sign_up:
    post:
      operationId: "moderation_set_sign_up"
      description: "Says who may register."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["sign_up"]
              properties:
                sign_up: {"$ref": "#/components/schemas/SignUp"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/create_invitation:
    post:
      operationId: "moderation_create_invitation"
      description: "Makes an invitation, whose link is `/?invite=CODE`. At most 200 stand at once."
      requestBody:
        content:
          application/json:
            schema:
              type: "object"
              properties:
                uses: {"type": "integer", "minimum": 1, "maximum": 10000}
                seconds: {"type": "integer", "minimum": 1, "maximum": 31536000, "description": "Real seconds."}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["invitation"]
                properties: {"invitation": {"$ref": "#/components/schemas/Invitation"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/revoke_invitation:
    post:
      operationId: "moderation_revoke_invitation"
      description: "Withdraws an invitation."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["code"]
              properties: {"code": {"type": "string"}, "reason": {"type": "string", "description": "Why, for the log; up to 200 characters."}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/rename_circle:
    post:
      operationId: "moderation_rename_circle"
      description: "Gives a Circle another name, which must be fit and free as for `circle_found`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["circle", "name"]
              properties:
                circle: {"$ref": "#/components/schemas/Id"}
                name: {"type": "string"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/dissolve_circle:
    post:
      operationId: "moderation_dissolve_circle"
      description: "Turns out a Circle's members, deletes its channel and frees its name."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["circle"]
              properties:
                circle: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/rename_player:
    post:
      operationId: "moderation_rename_player"
      description: "Gives a player another name, which must be fit and free as for `register`. They log in by it."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player", "name"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                name: {"type": "string"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/remove_player:
    post:
      operationId: "moderation_remove_player"
      description: "Deletes a player's account and city for good, as `account/delete` does, and frees the name."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties:
                player: {"$ref": "#/components/schemas/Id"}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/start_season:
    post:
      operationId: "moderation_start_season"
      description: "Gives a realm without end a season of so many game days, on its present towns, after a backup."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["days"]
              properties:
                days: {"type": "integer", "minimum": 1, "maximum": 3650}
                reason: {"type": "string", "description": "Why, for the log; up to 200 characters."}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/moderation/next_season:
    post:
      operationId: "moderation_next_season"
      description: "Once a season is over, begins the next after a backup: a new map and new towns, with the same accounts, Circles and chronicle."
      requestBody:
        content:
          application/json:
            schema:
              type: "object"
              properties: {"reason": {"type": "string", "description": "Why, for the log; up to 200 characters."}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/commands/restart:
    post:
      operationId: "restart"
      description: "Starts over, with a new city and kit on the same site."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/march:
    post:
      operationId: "march"
      description: "Sends free soldiers to a tile, all of them or none."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["mission", "x", "y", "troops"]
              properties:
                mission: {"$ref": "#/components/schemas/Mission"}
                x: {"$ref": "#/components/schemas/Count"}
                "y": {"$ref": "#/components/schemas/Count"}
                troops: {"$ref": "#/components/schemas/Troops"}
                cargo: {"$ref": "#/components/schemas/Goods"}
                bogatyr: {"$ref": "#/components/schemas/BogatyrId", "description": "One who is at home, to lead it."}
                rally:
                  type: "integer"
                  minimum: 1
                  maximum: 2147483647
                  description: "Opens a rally for Circle-mates to join: the seconds until its blow."
                join: {"$ref": "#/components/schemas/Id", "description": "Joins the rally of this march, at the same tile."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["march"], "properties": {"march": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/recall:
    post:
      operationId: "recall"
      description: "Turns a march round where it is. Gatherers keep what they have. A city may also send its guests home."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["march"]
              properties: {"march": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/build:
    post:
      operationId: "build"
      description: "Pays for a building and places it at once."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["type", "x", "y"]
              properties:
                type: {"$ref": "#/components/schemas/BuildingType"}
                x: {"$ref": "#/components/schemas/Count"}
                "y": {"$ref": "#/components/schemas/Count"}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema: {"type": "object", "required": ["building"], "properties": {"building": {"$ref": "#/components/schemas/Id"}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/upgrade:
    post:
      operationId: "upgrade"
      description: "Pays for a building's next level and queues the order."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["building"]
              properties: {"building": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["order"], "properties": {"order": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/move:
    post:
      operationId: "move"
      description: "Moves a building, free of charge."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["building", "x", "y"]
              properties:
                building: {"$ref": "#/components/schemas/Id"}
                x: {"$ref": "#/components/schemas/Count"}
                "y": {"$ref": "#/components/schemas/Count"}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/demolish:
    post:
      operationId: "demolish"
      description: "Removes a building, with no refund."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["building"]
              properties: {"building": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/dev_set_level:
    post:
      operationId: "dev_set_level"
      description: "With `--dev`. Sets a building's level; its order, if any, is cancelled."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["building", "level"]
              properties: {"building": {"$ref": "#/components/schemas/Id"}, "level": {"type": "integer", "minimum": 1, "maximum": 10}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/dev_set_resources:
    post:
      operationId: "dev_set_resources"
      description: "With `--dev`. Sets the named stocks, each lowered to its cap."
      requestBody:
        content:
          application/json:
            schema:
              type: "object"
              properties:
                wood: {"$ref": "#/components/schemas/Count"}
                food: {"$ref": "#/components/schemas/Count"}
                stone: {"$ref": "#/components/schemas/Count"}
                metal: {"$ref": "#/components/schemas/Count"}
                gold: {"$ref": "#/components/schemas/Count"}
                crystals: {"$ref": "#/components/schemas/Count"}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/dismiss:
    post:
      operationId: "dismiss"
      description: "Makes free soldiers civilians again, with no refund."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["troop", "count"]
              properties: {"troop": {"$ref": "#/components/schemas/Troop"}, "count": {"type": "integer", "minimum": 1, "maximum": 100000}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/set_garrison:
    post:
      operationId: "set_garrison"
      description: "Sets the garrison's total of one type. Only free soldiers march."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["troop", "count"]
              properties: {"troop": {"$ref": "#/components/schemas/Troop"}, "count": {"type": "integer", "minimum": 0, "maximum": 100000}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/dev_add_troops:
    post:
      operationId: "dev_add_troops"
      description: "With `--dev`. Adds free soldiers as new people, whatever the housing."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["troop", "count"]
              properties: {"troop": {"$ref": "#/components/schemas/Troop"}, "count": {"type": "integer", "minimum": 1, "maximum": 100000}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/train:
    post:
      operationId: "train"
      description: "Pays for soldiers, takes their people from the idle and queues the order."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["troop", "count"]
              properties:
                troop: {"$ref": "#/components/schemas/Troop"}
                count: {"type": "integer", "minimum": 1, "maximum": 100000}
                take_workers: {"type": "boolean", "description": "Takes the people that are missing from their jobs, farmers last."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["order"], "properties": {"order": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/set_workers:
    post:
      operationId: "set_workers"
      description: "Sets a job's workers. More than is possible is lowered to what is."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["job", "count"]
              properties: {"job": {"$ref": "#/components/schemas/Job"}, "count": {"$ref": "#/components/schemas/Count"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["count"], "properties": {"count": {"$ref": "#/components/schemas/Count"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/fill_jobs:
    post:
      operationId: "fill_jobs"
      description: "Deals the idle over the vacant places; `count` is how many found work."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["count"], "properties": {"count": {"$ref": "#/components/schemas/Count"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/vacation_start:
    post:
      operationId: "vacation_start"
      description: "Gives notice of a vacation, in which the town sleeps and is closed to new attacks and to goods. A march or an offer cancels the notice."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["days"]
              properties:
                days:
                  type: "integer"
                  minimum: 1
                  maximum: 365
                  description: "Real days, from `vacation_min_days` to `vacation_max_days`."
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content: {"application/json": {"schema": {"$ref": "#/components/schemas/Vacation"}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/vacation_end:
    post:
      operationId: "vacation_end"
      description: "Ends the vacation at once, or withdraws its notice."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/craft:
    post:
      operationId: "craft"
      description: "Pays for the next level of a craft, and puts it in the Smithy's queue."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["craft"]
              properties: {"craft": {"$ref": "#/components/schemas/Craft"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["order"], "properties": {"order": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/charter_choose:
    post:
      operationId: "charter_choose"
      description: "Takes one of the charters on offer, for as long as the town stands."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["charter"]
              properties: {"charter": {"$ref": "#/components/schemas/Charter"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/feast:
    post:
      operationId: "feast"
      description: "Spends goods on a feast, for settlers and glory."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["settlers", "glory", "until"]
                properties:
                  settlers: {"$ref": "#/components/schemas/Count", "description": "Who come to the gate."}
                  glory: {"$ref": "#/components/schemas/Count"}
                  until: {"type": "integer", "description": "When the feast and its effects end."}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/read_reports:
    post:
      operationId: "read_reports"
      description: "Marks one report as read or, with none named, all."
      requestBody:
        content:
          application/json:
            schema: {"type": "object", "properties": {"report": {"$ref": "#/components/schemas/Id"}}, "additionalProperties": false}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/letter_send:
    post:
      operationId: "letter_send"
      description: "Sends a letter of up to 2,000 characters to a human player."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player", "text"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}, "text": {"type": "string"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["letter"], "properties": {"letter": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/read_letters:
    post:
      operationId: "read_letters"
      description: "Marks one letter as read or, with none named, all."
      requestBody:
        content:
          application/json:
            schema: {"type": "object", "properties": {"letter": {"$ref": "#/components/schemas/Id"}}, "additionalProperties": false}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_found:
    post:
      operationId: "circle_found"
      description: "Founds a Circle, open by default, with the player as its leader."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["name"]
              properties:
                name: {"type": "string", "description": "3–24 characters, unlike any other Circle's."}
                open: {"type": "boolean", "default": true}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["circle"], "properties": {"circle": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_join:
    post:
      operationId: "circle_join"
      description: "Joins an open Circle, or applies to one that admits by approval or has lately expelled the player or been attacked by them. Joined or, with `joined` false, applied."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["circle"]
              properties: {"circle": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["joined"], "properties": {"joined": {"type": "boolean"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_leave:
    post:
      operationId: "circle_leave"
      description: "Leaves the Circle, or withdraws an application."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_admit:
    post:
      operationId: "circle_admit"
      description: "For the leader and elders. Admits an applicant."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_decline:
    post:
      operationId: "circle_decline"
      description: "For the leader and elders. Turns an applicant down."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_expel:
    post:
      operationId: "circle_expel"
      description: "For the leader and elders. Expels a member of a lower role."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_set_role:
    post:
      operationId: "circle_set_role"
      description: "For the leader. Naming another leader hands over, and makes the old one an elder."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player", "role"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}, "role": {"$ref": "#/components/schemas/Role"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/circle_set_open:
    post:
      operationId: "circle_set_open"
      description: "For the leader. Whether anyone may join without approval."
      requestBody:
        required: true
        content:
          application/json:
            schema: {"type": "object", "required": ["open"], "properties": {"open": {"type": "boolean"}}, "additionalProperties": false}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/chat_send:
    post:
      operationId: "chat_send"
      description: "Says something, cut to 300 characters. With a report of the player's to share, the text may be empty."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["channel", "text"]
              properties:
                channel: {"$ref": "#/components/schemas/Channel"}
                text: {"type": "string"}
                report: {"$ref": "#/components/schemas/Id"}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["message"], "properties": {"message": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/chat_read:
    post:
      operationId: "chat_read"
      description: "Notes that the player has read a channel up to a message."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["channel", "message"]
              properties: {"channel": {"$ref": "#/components/schemas/Channel"}, "message": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/block:
    post:
      operationId: "block"
      description: "Hides a player's messages and refuses their letters."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/unblock:
    post:
      operationId: "unblock"
      description: "Undoes `block`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["player"]
              properties: {"player": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/exchange:
    post:
      operationId: "exchange"
      description: "Sells one resource to the merchant for another, at once."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["give", "get", "amount"]
              properties:
                give: {"$ref": "#/components/schemas/Resource"}
                get: {"$ref": "#/components/schemas/Resource"}
                amount: {"type": "integer", "minimum": 1, "maximum": 1000000000, "description": "Of `give`."}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content: {"application/json": {"schema": {"type": "object", "required": ["got"], "properties": {"got": {"type": "integer"}}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/offer:
    post:
      operationId: "offer"
      description: "Offers `give` to any town for `get`. The Market holds `give` meanwhile."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["give", "get"]
              properties: {"give": {"$ref": "#/components/schemas/Goods"}, "get": {"$ref": "#/components/schemas/Goods"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["offer"], "properties": {"offer": {"$ref": "#/components/schemas/Id"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/offer_take:
    post:
      operationId: "offer_take"
      description: "Pays an offer's `get`. A caravan then sets out for each of the two towns."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["offer"]
              properties: {"offer": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["arrives_at"], "properties": {"arrives_at": {"type": "integer"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/offer_cancel:
    post:
      operationId: "offer_cancel"
      description: "Takes back one's own offer, and its goods."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["offer"]
              properties: {"offer": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["refunded", "lost"]
                properties:
                  refunded: {"$ref": "#/components/schemas/Goods"}
                  lost: {"$ref": "#/components/schemas/Goods", "description": "What the stores had no room for."}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/bogatyr_choose:
    post:
      operationId: "bogatyr_choose"
      description: "Takes one of `choices` into the city, or one of `friends` in another's place."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["bogatyr"]
              properties:
                bogatyr: {"$ref": "#/components/schemas/BogatyrId"}
                replaces:
                  $ref: "#/components/schemas/BogatyrId"
                  description: "One who is at home and makes way. They keep their level, and can be chosen again."
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/bogatyr_train:
    post:
      operationId: "bogatyr_train"
      description: "Spends a point of a bogatyr's on a quality."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["bogatyr", "quality"]
              properties: {"bogatyr": {"$ref": "#/components/schemas/BogatyrId"}, "quality": {"$ref": "#/components/schemas/Quality"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/journey_start:
    post:
      operationId: "journey_start"
      description: "Sends a bogatyr who is at home on a journey that the stone offers."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["journey", "bogatyr"]
              properties: {"journey": {"type": "string"}, "bogatyr": {"$ref": "#/components/schemas/BogatyrId"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["arrives_at"], "properties": {"arrives_at": {"type": "integer"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/journey_choose:
    post:
      operationId: "journey_choose"
      description: "Answers the scene at which a journey waits."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["journey", "choice"]
              properties: {"journey": {"type": "string"}, "choice": {"type": "string"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content: {"application/json": {"schema": {"$ref": "#/components/schemas/SceneAnswer"}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/journey_recall:
    post:
      operationId: "journey_recall"
      description: "Calls a rider home at once. The journey goes back on the stone, and goes on later from the same scene."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["journey"]
              properties: {"journey": {"type": "string"}}
              additionalProperties: false
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/quest_claim:
    post:
      operationId: "quest_claim"
      description: "Takes the reward of a quest that is done, once."
      requestBody:
        required: true
        content:
          application/json:
            schema: {"type": "object", "required": ["quest"], "properties": {"quest": {"type": "string"}}, "additionalProperties": false}
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["stored", "lost"]
                properties: {"stored": {"$ref": "#/components/schemas/Goods"}, "lost": {"$ref": "#/components/schemas/Goods"}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/note_leaving:
    post:
      operationId: "note_leaving"
      description: "Counts the next absence from now, rather than from the last presence."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/read_absence:
    post:
      operationId: "read_absence"
      description: "Forgets what the `absence` view tells."
      requestBody: {"content": {"application/json": {"schema": {"type": "object", "additionalProperties": false}}}}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/set_tribute:
    post:
      operationId: "set_tribute"
      description: "The standing order for the Horde's raids: pay the tribute, if the stores hold it when a raid lands, or fight."
      requestBody:
        required: true
        content:
          application/json:
            schema: {"type": "object", "required": ["pay"], "properties": {"pay": {"type": "boolean"}}, "additionalProperties": false}
      responses:
        "200": {"description": "Done. Any change is on disk.", "content": {"application/json": {"schema": {"type": "object"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/cancel:
    post:
      operationId: "cancel"
      description: "Cancels an order and refunds what was paid, up to the caps."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["order"]
              properties: {"order": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json:
              schema:
                type: "object"
                required: ["refunded", "lost"]
                properties: {"refunded": {"$ref": "#/components/schemas/Goods"}, "lost": {"$ref": "#/components/schemas/Goods"}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/hurry:
    post:
      operationId: "hurry"
      description: "Spends crystals to shorten a running order. Hurried. An order with no time left has ended."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["order"]
              properties: {"order": {"$ref": "#/components/schemas/Id"}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content:
            application/json: {"schema": {"type": "object", "required": ["done_at"], "properties": {"done_at": {"type": "integer"}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/commands/dev_advance:
    post:
      operationId: "dev_advance"
      description: "With `--dev`. Moves the whole realm's clock forward, for good."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: "object"
              required: ["seconds"]
              properties: {"seconds": {"type": "integer", "minimum": 0, "maximum": 2592000}}
              additionalProperties: false
      responses:
        "200":
          description: "Done. Any change is on disk."
          content: {"application/json": {"schema": {"type": "object", "required": ["now"], "properties": {"now": {"type": "integer"}}}}}
        default: {"$ref": "#/components/responses/Problem"}
    parameters: [{"$ref": "#/components/parameters/IdempotencyKey"}]
  /api/v1/views/season:
    get:
      operationId: "season"
      description: "The season's number and act, when each act begins, and at the end its result."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Season"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/effects:
    get:
      operationId: "effects"
      description: "What changes the town's numbers, by source and in sum."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Effects"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/map:
    get:
      operationId: "map"
      description: "The cities, camps and nodes in a square around a tile."
      parameters:
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "radius", "in": "query", "required": true, "schema": {"type": "integer", "minimum": 0, "maximum": 32}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["objects"]
                properties: {"objects": {"type": "array", "items": {"$ref": "#/components/schemas/MapObject"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/nearest:
    get:
      operationId: "nearest"
      description: "The nearest camp that the player may attack, or free node; 409 with none in 32 tiles."
      parameters:
        - {"name": "kind", "in": "query", "required": true, "schema": {"type": "string", "enum": ["camp", "node"]}}
        - {"name": "level", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 10}}
        - {"name": "resource", "in": "query", "schema": {"$ref": "#/components/schemas/Resource"}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/MapObject"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/player:
    get:
      operationId: "player"
      description: "A player's city, as the map shows it."
      parameters: [{"name": "player", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Id"}}]
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/MapObject"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/terrain:
    get:
      operationId: "terrain"
      description: "The land in a square around a tile. It never changes. The part of the square that is on the map."
      parameters:
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "radius", "in": "query", "required": true, "schema": {"type": "integer", "minimum": 0, "maximum": 32}}
        -
          name: "step"
          in: "query"
          schema:
            type: "integer"
            minimum: 1
            maximum: 16384
            description: "Gives one tile in this many along either axis. `radius`, `width` and `height` then count those."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Terrain"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/forecast:
    get:
      operationId: "forecast"
      description: "What would come of a march, attack by default, with these troops and a transport's cargo."
      parameters:
        - {"name": "mission", "in": "query", "schema": {"$ref": "#/components/schemas/Mission", "default": "attack"}}
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "infantry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "archer", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "cavalry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "siege", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "wood", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "food", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "stone", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "metal", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "gold", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "crystals", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "bogatyr", "in": "query", "schema": {"$ref": "#/components/schemas/BogatyrId"}}
        -
          name: "rally"
          in: "query"
          schema:
            type: "integer"
            minimum: 1
            maximum: 2147483647
            description: "Opens a rally for Circle-mates to join: the seconds until its blow."
        -
          name: "join"
          in: "query"
          schema: {"$ref": "#/components/schemas/Id", "description": "Joins the rally of this march, at the same tile."}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Forecast"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/route:
    get:
      operationId: "route"
      description: "Like `forecast`, but with no battle or haul, so it also answers for a city never scouted."
      parameters:
        - {"name": "mission", "in": "query", "schema": {"$ref": "#/components/schemas/Mission", "default": "attack"}}
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "infantry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "archer", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "cavalry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "siege", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "wood", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "food", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "stone", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "metal", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "gold", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "crystals", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "bogatyr", "in": "query", "schema": {"$ref": "#/components/schemas/BogatyrId"}}
        -
          name: "rally"
          in: "query"
          schema:
            type: "integer"
            minimum: 1
            maximum: 2147483647
            description: "Opens a rally for Circle-mates to join: the seconds until its blow."
        -
          name: "join"
          in: "query"
          schema: {"$ref": "#/components/schemas/Id", "description": "Joins the rally of this march, at the same tile."}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Forecast"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/rallies:
    get:
      operationId: "rallies"
      description: "The open rallies of the player and their Circle, the soonest blow first."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["rallies"]
                properties: {"rallies": {"type": "array", "items": {"$ref": "#/components/schemas/Rally"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/realm_map:
    get:
      operationId: "realm_map"
      description: "The settled part of the map at a glance: towns, their Circles, outposts and the Horde's roads."
      parameters:
        -
          name: "near"
          in: "query"
          schema: {"type": "boolean", "description": "Only the part around the viewer's town, with every town in it."}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/RealmMap"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/intel:
    get:
      operationId: "intel"
      description: "The last thing learned of a player's city, by scouts or in battle; 409 with nothing."
      parameters: [{"name": "player", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Id"}}]
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Intel"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/catalog:
    get:
      operationId: "catalog"
      description: "Every type that can be built, with what stands in the way."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["buildings"]
                properties: {"buildings": {"type": "array", "items": {"$ref": "#/components/schemas/Offer"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/can_build:
    get:
      operationId: "can_build"
      description: "The checks of `build`, without building."
      parameters:
        - {"name": "type", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/BuildingType"}}
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["allowed"]
                properties: {"allowed": {"type": "boolean"}, "refusal": {"$ref": "#/components/schemas/Refusal"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/free_place:
    get:
      operationId: "free_place"
      description: "A free place for a building, near the Town Hall and with a lane around it if there is one."
      parameters: [{"name": "type", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/BuildingType"}}]
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["x", "y"]
                properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/building:
    get:
      operationId: "building"
      description: "What one building gives, and what its next level would."
      parameters: [{"name": "building", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Id"}}]
      responses:
        "200":
          description: "The answer."
          content: {"application/json": {"schema": {"$ref": "#/components/schemas/BuildingDetail"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/training:
    get:
      operationId: "training"
      description: "What a `train` with these arguments would cost, and do to the city."
      parameters:
        - {"name": "troop", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Troop"}}
        - {"name": "count", "in": "query", "required": true, "schema": {"type": "integer", "minimum": 1, "maximum": 100000}}
        -
          name: "take_workers"
          in: "query"
          schema: {"type": "boolean", "description": "Takes the people that are missing from their jobs, farmers last."}
      responses:
        "200":
          description: "The answer."
          content: {"application/json": {"schema": {"$ref": "#/components/schemas/TrainingPlan"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/vacation:
    get:
      operationId: "vacation"
      description: "The terms on which the player could go on vacation now."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["days_left", "would_begin_at"]
                properties:
                  days_left: {"$ref": "#/components/schemas/Count", "description": "Less those of the present notice or vacation."}
                  would_begin_at: {"type": "integer", "description": "If notice were given now."}
                  refusal: {"$ref": "#/components/schemas/Refusal", "description": "What the shortest vacation would meet."}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/crafts:
    get:
      operationId: "crafts"
      description: "Every craft, with its next level and what stands in the way."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["crafts"]
                properties: {"crafts": {"type": "array", "items": {"$ref": "#/components/schemas/CraftOffer"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/charters:
    get:
      operationId: "charters"
      description: "What the veche offers, and what the town has taken."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Charters"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/next_feast:
    get:
      operationId: "next_feast"
      description: "What a feast would cost and bring now."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Feast"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/captives:
    get:
      operationId: "captives"
      description: "The daily limit on captives freed from camps."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["limit", "freed", "by_level"]
                properties:
                  limit: {"$ref": "#/components/schemas/Count", "description": "The most whom the town frees within a day of the first."}
                  freed: {"$ref": "#/components/schemas/Count", "description": "In that day so far."}
                  renews_at: {"type": "integer", "description": "When it ends. Absent while `freed` is 0."}
                  by_level:
                    type: "object"
                    required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
                    properties:
                      "1": {"$ref": "#/components/schemas/Count"}
                      "2": {"$ref": "#/components/schemas/Count"}
                      "3": {"$ref": "#/components/schemas/Count"}
                      "4": {"$ref": "#/components/schemas/Count"}
                      "5": {"$ref": "#/components/schemas/Count"}
                      "6": {"$ref": "#/components/schemas/Count"}
                      "7": {"$ref": "#/components/schemas/Count"}
                      "8": {"$ref": "#/components/schemas/Count"}
                      "9": {"$ref": "#/components/schemas/Count"}
                      "10": {"$ref": "#/components/schemas/Count"}
                    description: "Whom beating a camp of each level would free now."
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/battle:
    get:
      operationId: "battle"
      description: "Fights and forecasts a battle between any two sides; the enemy defends. It moves nobody. One battle, by the seed, and the forecast of all."
      parameters:
        -
          name: "seed"
          in: "query"
          schema: {"type": "integer", "minimum": 0, "maximum": 9223372036854775807, "default": 1}
        - {"name": "luck", "in": "query", "schema": {"type": "number"}}
        - {"name": "infantry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "archer", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "cavalry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "siege", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        -
          name: "bonus"
          in: "query"
          schema: {"type": "integer", "minimum": -2147483648, "maximum": 2147483647, "description": "Percent."}
        - {"name": "starving", "in": "query", "schema": {"type": "boolean"}}
        - {"name": "tired", "in": "query", "schema": {"type": "boolean"}}
        - {"name": "enemy_infantry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "enemy_archer", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "enemy_cavalry", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        - {"name": "enemy_siege", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 100000}}
        -
          name: "enemy_bonus"
          in: "query"
          schema: {"type": "integer", "minimum": -2147483648, "maximum": 2147483647, "description": "Percent."}
        - {"name": "enemy_starving", "in": "query", "schema": {"type": "boolean"}}
        - {"name": "enemy_tired", "in": "query", "schema": {"type": "boolean"}}
        - {"name": "wall", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 10}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Sparring"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/reports:
    get:
      operationId: "reports"
      description: "The player's reports, newest first. Up to `limit` reports with ids below `before`."
      parameters:
        - {"name": "before", "in": "query", "schema": {"$ref": "#/components/schemas/Id"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 1000, "default": 1000}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["reports"]
                properties:
                  reports: {"type": "array", "items": {"$ref": "#/components/schemas/Report"}}
                  more: {"type": "boolean", "description": "Given if the list goes on past this page, which holds at most 512 KiB."}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/shared_report:
    get:
      operationId: "shared_report"
      description: "The report that a message shares, as its owner has it."
      parameters:
        - {"name": "channel", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Channel"}}
        - {"name": "message", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Id"}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Report"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/letters:
    get:
      operationId: "letters"
      description: "Letters sent and received, newest first. Up to `limit` letters with ids below `before`."
      parameters:
        - {"name": "before", "in": "query", "schema": {"$ref": "#/components/schemas/Id"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 1000, "default": 1000}}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["letters"]
                properties:
                  letters: {"type": "array", "items": {"$ref": "#/components/schemas/Letter"}}
                  more: {"type": "boolean", "description": "Given if the list goes on past this page, which holds at most 512 KiB."}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/circles:
    get:
      operationId: "circles"
      description: "The Circles, oldest first."
      parameters:
        - {"name": "offset", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 200, "default": 50}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Circles"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/circle:
    get:
      operationId: "circle"
      description: "One Circle, by default the player's own. A player in none gets no `id` and no members."
      parameters: [{"name": "circle", "in": "query", "schema": {"$ref": "#/components/schemas/Id"}}]
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Circle"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/chat:
    get:
      operationId: "chat"
      description: "A channel's messages, oldest first, but for those of blocked players. Those with ids above `after`."
      parameters:
        - {"name": "channel", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Channel"}}
        - {"name": "after", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 281474976710655}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Chat"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/blocked:
    get:
      operationId: "blocked"
      description: "The players whom this one has blocked."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["players"]
                properties:
                  players: {"type": "array", "items": {"$ref": "#/components/schemas/Person"}}
                  full: {"type": "boolean", "description": "There only if no more may be blocked."}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/exchange_quote:
    get:
      operationId: "exchange_quote"
      description: "What `exchange` would give, or why it would be refused."
      parameters:
        - {"name": "give", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Resource"}}
        - {"name": "get", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Resource"}}
        -
          name: "amount"
          in: "query"
          required: true
          schema: {"type": "integer", "minimum": 1, "maximum": 1000000000, "description": "Of `give`."}
      responses:
        "200":
          description: "The answer."
          content: {"application/json": {"schema": {"$ref": "#/components/schemas/ExchangeQuote"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/offer_quote:
    get:
      operationId: "offer_quote"
      description: "The worth of each side of an `offer` of one resource for another, and why it would be refused."
      parameters:
        - {"name": "give", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Resource"}}
        - {"name": "get", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Resource"}}
        -
          name: "amount"
          in: "query"
          required: true
          schema: {"type": "integer", "minimum": 1, "maximum": 1000000000, "description": "Of `give`."}
        -
          name: "asked"
          in: "query"
          required: true
          schema: {"type": "integer", "minimum": 0, "maximum": 1000000000, "description": "Of `get`."}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/OfferQuote"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/market:
    get:
      operationId: "market"
      description: "The merchant's terms and the town's limits, in worth; 409 without a Market."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Market"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/offers:
    get:
      operationId: "offers"
      description: "Up to 50 open offers: the player's own, then those of the towns in sight and of Circle-mates, the nearest first."
      parameters:
        -
          name: "give"
          in: "query"
          schema: {"$ref": "#/components/schemas/Resource", "description": "Of others' offers, only those that give this."}
        -
          name: "get"
          in: "query"
          schema: {"$ref": "#/components/schemas/Resource", "description": "Likewise, that ask for this."}
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["offers", "more"]
                properties: {"offers": {"type": "array", "items": {"$ref": "#/components/schemas/MarketOffer"}}, "more": {"type": "boolean"}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/rankings:
    get:
      operationId: "rankings"
      description: "Players or Circles, best first, and where the player stands."
      parameters:
        - {"name": "of", "in": "query", "schema": {"type": "string", "enum": ["players", "circles"], "default": "players"}}
        - {"name": "by", "in": "query", "schema": {"type": "string", "enum": ["people", "bandits", "enemies", "glory"]}}
        - {"name": "offset", "in": "query", "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 200, "default": 50}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Rankings"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/glory:
    get:
      operationId: "glory"
      description: "The player's glory, and what each kind of deed has earned."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["glory", "sources"]
                properties:
                  glory: {"type": "integer"}
                  sources:
                    type: "object"
                    required: ["journeys", "raids", "captives", "outposts", "kiev", "feasts", "town_hall", "camps"]
                    properties:
                      journeys: {"type": "integer"}
                      raids: {"type": "integer"}
                      captives: {"type": "integer"}
                      outposts: {"type": "integer"}
                      kiev: {"type": "integer"}
                      feasts: {"type": "integer"}
                      town_hall: {"type": "integer"}
                      camps: {"type": "integer"}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/outposts:
    get:
      operationId: "outposts"
      description: "The outposts that the player's Circle holds, then the six nearest others within 32 tiles."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["outposts"]
                properties: {"outposts": {"type": "array", "items": {"$ref": "#/components/schemas/Outpost"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/outpost:
    get:
      operationId: "outpost"
      description: "The outpost on a tile; 409 with none."
      parameters:
        - {"name": "x", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
        - {"name": "y", "in": "query", "required": true, "schema": {"$ref": "#/components/schemas/Count"}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Outpost"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/kiev:
    get:
      operationId: "kiev"
      description: "Where Kiev stands, and how its siege goes."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Kiev"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/bogatyrs:
    get:
      operationId: "bogatyrs"
      description: "The city's bogatyrs, and those who would come."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Fellowship"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/journeys:
    get:
      operationId: "journeys"
      description: "What the stone at the crossroads offers, and the journeys under way."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Journeys"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/quests:
    get:
      operationId: "quests"
      description: "Every quest, in the order in which they teach."
      responses:
        "200":
          description: "The answer."
          content:
            application/json:
              schema:
                type: "object"
                required: ["quests"]
                properties: {"quests": {"type": "array", "items": {"$ref": "#/components/schemas/Quest"}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/absence:
    get:
      operationId: "absence"
      description: "What became of the city while the player was away. The last absence, until `read_absence`. Empty if there is none."
      responses:
        "200":
          description: "The answer."
          content:
            application/json: {"schema": {"type": "object", "properties": {"absence": {"$ref": "#/components/schemas/Absence"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/horde:
    get:
      operationId: "horde"
      description: "The raid on the road with its odds and tribute, the next one, and the camps that hold captives."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Horde"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/chronicle:
    get:
      operationId: "chronicle"
      description: "One season's page of the realm's history, and how every past season ended."
      parameters:
        -
          name: "season"
          in: "query"
          schema: {"$ref": "#/components/schemas/Count", "description": "By default the present one."}
        -
          name: "offset"
          in: "query"
          schema: {"$ref": "#/components/schemas/Count", "description": "The places to skip."}
        - {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 100, "default": 20}}
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Chronicle"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/city:
    get:
      operationId: "city"
      description: "The player's city, as of now."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/City"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/glance:
    get:
      operationId: "glance"
      description: "The same as `city`, but no presence. It neither keeps the city awake nor ends an absence."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/City"}}}}
        default: {"$ref": "#/components/responses/Problem"}
  /api/v1/views/rules:
    get:
      operationId: "rules"
      description: "The realm's balance and speed, for clients to show."
      responses:
        "200": {"description": "The answer.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Rules"}}}}
        default: {"$ref": "#/components/responses/Problem"}
components:
  securitySchemes: {"bearer": {"type": "http", "scheme": "bearer"}, "cookie": {"type": "apiKey", "in": "cookie", "name": "bogatyri"}}
  parameters:
    IdempotencyKey:
      name: "Idempotency-Key"
      in: "header"
      description: "The same player's key again gives the first success and no second effect, across a restart too. With another command or other arguments it is a 400. The realm keeps its latest 25,000 to 500,000, by its size."
      schema: {"type": "string", "minLength": 1, "maxLength": 255}
  responses:
    Problem:
      description: "An RFC 9457 problem document. 400 malformed, out of range, or a field unknown or given twice; 401 not signed in; 403 forbidden; 404 unknown or somebody else's; 405 wrong method; 409 refused by the rules; 413 too large; 429 too often; 500 a fault in the server; 503 cannot store."
      content: {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
  schemas:
    Absence:
      type: "object"
      required:
        - "to"
        - "from"
        - "slept"
        - "produced"
        - "received"
        - "lost"
        - "plundered"
        - "eaten"
        - "born"
        - "trained"
        - "seconds_starved"
        - "upgrades"
        - "battles"
      properties:
        to: {"type": "integer"}
        from: {"type": "integer"}
        slept: {"type": "boolean", "description": "Whether it was so long that the city fell asleep."}
        produced: {"$ref": "#/components/schemas/Goods", "description": "Before the caps."}
        received: {"$ref": "#/components/schemas/Goods", "description": "What armies, mates and trade brought, before the caps."}
        lost: {"$ref": "#/components/schemas/Goods", "description": "At the caps, of output and of cargo alike."}
        plundered: {"$ref": "#/components/schemas/Goods"}
        eaten: {"$ref": "#/components/schemas/Count"}
        born: {"$ref": "#/components/schemas/Count"}
        came_in: {"$ref": "#/components/schemas/Count", "description": "Newcomers, through the gate."}
        trained: {"$ref": "#/components/schemas/Troops"}
        seconds_starved: {"type": "integer"}
        upgrades:
          type: "array"
          items:
            type: "object"
            required: ["type", "level"]
            properties: {"type": {"$ref": "#/components/schemas/BuildingType"}, "level": {"type": "integer"}}
          description: "Those that finished, oldest first."
        crafts:
          type: "array"
          items:
            type: "object"
            required: ["craft", "level"]
            properties: {"craft": {"$ref": "#/components/schemas/Craft"}, "level": {"type": "integer"}}
          description: "Those that were learned, oldest first."
        battles:
          type: "array"
          items:
            type: "object"
            required: ["report", "won"]
            properties: {"report": {"$ref": "#/components/schemas/Id"}, "won": {"type": "boolean"}}
          description: "Newest first. `won` is for the player's side."
      description: "It covers the seconds after `from`, up to and with `to`. For each resource, the stock before + produced + received − eaten − lost − plundered is the stock at the end."
    Act:
      type: "string"
      enum: ["peace", "raids", "siege", "over", "endless"]
      description: "The part of a season. A realm without one is `endless`."
    AlertTopic: {"type": "string", "enum": ["attack", "raid", "rally", "scene", "famine", "queue", "letter", "home"]}
    Battle:
      type: "object"
      required: ["winner", "attacker"]
      properties:
        winner: {"type": "string", "enum": ["attacker", "defender"]}
        luck: {"type": "number", "description": "The share added to the attacker's power."}
        win_chance: {"type": "number", "description": "The attacker's, before luck was drawn."}
        attacker: {"$ref": "#/components/schemas/Side"}
        defender: {"$ref": "#/components/schemas/Side"}
      description: "An attacker with less than a tenth of a human city's defenders is told only `winner` and `attacker`, with counters left out of its power."
    Bogatyr:
      type: "object"
      required: ["id", "level", "place", "might", "wit", "heart", "points", "experience", "level_from"]
      properties:
        id: {"$ref": "#/components/schemas/BogatyrId"}
        level: {"type": "integer"}
        place: {"type": "string", "enum": ["home", "march", "journey", "resting"]}
        might: {"$ref": "#/components/schemas/Count"}
        wit: {"$ref": "#/components/schemas/Count"}
        heart: {"$ref": "#/components/schemas/Count"}
        points: {"$ref": "#/components/schemas/Count", "description": "To spend with `bogatyr_train`."}
        experience: {"$ref": "#/components/schemas/Count"}
        level_from: {"$ref": "#/components/schemas/Count", "description": "The experience at which this level began."}
        next_level_at: {"$ref": "#/components/schemas/Count"}
        march: {"$ref": "#/components/schemas/Id"}
        rests_until: {"type": "integer"}
        guards: {"type": "boolean", "description": "Of those at home, the one with the most heart guards the city."}
    BogatyrId: {"type": "string", "enum": ["ilya", "dobrynya", "alyosha", "mikula", "volga", "sadko", "vasilisa", "nastasya"]}
    Bogatyr_levelsRow: {"type": "object", "required": ["experience"], "properties": {"experience": {"type": "integer"}}}
    BogatyrsRow:
      type: "object"
      required: ["might", "wit", "heart", "first"]
      properties: {"might": {"type": "integer"}, "wit": {"type": "integer"}, "heart": {"type": "integer"}, "first": {"type": "boolean"}}
    Building:
      type: "object"
      required: ["id", "type", "level", "x", "y", "width", "height"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        type: {"$ref": "#/components/schemas/BuildingType"}
        level: {"type": "integer"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        width: {"type": "integer"}
        height: {"type": "integer"}
    BuildingDetail:
      type: "object"
      required: ["id", "type", "level", "gives"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        type: {"$ref": "#/components/schemas/BuildingType"}
        level: {"type": "integer"}
        job: {"$ref": "#/components/schemas/Job"}
        gives: {"$ref": "#/components/schemas/Gives"}
        next:
          type: "object"
          required: ["level", "price", "seconds", "gives"]
          properties:
            level: {"type": "integer"}
            price: {"$ref": "#/components/schemas/Goods"}
            seconds: {"$ref": "#/components/schemas/Count"}
            gives: {"$ref": "#/components/schemas/Gives"}
            housing_cap: {"$ref": "#/components/schemas/Count", "description": "The whole city's, if the building gives housing."}
            places: {"$ref": "#/components/schemas/Count", "description": "The whole city's at the building's job, if it has one."}
          description: "Absent at the highest level."
        upgrade_refusal: {"$ref": "#/components/schemas/Refusal"}
        demolish_refusal: {"$ref": "#/components/schemas/Refusal"}
    BuildingType:
      type: "string"
      enum:
        - "town_hall"
        - "house"
        - "farm"
        - "sawmill"
        - "quarry"
        - "metal_mine"
        - "gold_mine"
        - "warehouse"
        - "granary"
        - "barracks"
        - "wall"
        - "smithy"
        - "market"
    BuildingsRow:
      type: "object"
      required: ["width", "height", "town_hall_level", "count", "priced_level", "price_growth"]
      properties:
        width: {"type": "integer"}
        height: {"type": "integer"}
        town_hall_level: {"type": "integer"}
        count: {"type": "integer"}
        one_more_every: {"type": "integer"}
        deposit: {"$ref": "#/components/schemas/Resource"}
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        priced_level: {"type": "integer"}
        price_growth: {"type": "number"}
        start_x: {"type": "integer"}
        start_y: {"type": "integer"}
    Captivity:
      type: "object"
      required: ["x", "y", "player", "name", "captives", "troops", "leaves_at", "glory"]
      properties:
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        player: {"$ref": "#/components/schemas/Id", "description": "Whose people it holds."}
        name: {"type": "string"}
        bot: {"type": "boolean"}
        captives: {"$ref": "#/components/schemas/Count"}
        troops: {"$ref": "#/components/schemas/Troops"}
        leaves_at: {"type": "integer"}
        glory: {"$ref": "#/components/schemas/Count", "description": "What beating it alone would earn the viewer."}
    Caravan:
      type: "object"
      required: ["offer", "partner", "x", "y", "give", "get", "since", "arrives_at", "bot"]
      properties:
        offer: {"$ref": "#/components/schemas/Id"}
        partner: {"$ref": "#/components/schemas/Id"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        give: {"$ref": "#/components/schemas/Goods"}
        get: {"$ref": "#/components/schemas/Goods"}
        since: {"type": "integer"}
        arrives_at: {"type": "integer"}
        name: {"type": "string"}
        bot: {"type": "boolean"}
      description: "A trade on the road: `give` goes to the partner's town at `x` and `y`, and `get` comes from it."
    Channel: {"type": "string", "enum": ["world", "circle"]}
    CharactersRow:
      type: "object"
      required:
        - "visits_per_day"
        - "army_share"
        - "garrison_share"
        - "harvest_share"
        - "least_chance"
        - "loss_share"
        - "wall_share"
        - "fights_per_visit"
        - "raids"
        - "town_lure"
        - "foresight_hours"
        - "spare_share"
        - "hall_first"
        - "levy"
        - "stand_chance"
        - "lone_loss_share"
        - "outposts"
        - "outpost_share"
        - "mans_outposts"
        - "kiev_keeps"
        - "trades"
        - "feast_share"
        - "feasts_for_glory"
        - "craft_share"
        - "ploughland"
        - "carpenters"
        - "druzhina"
        - "free_fair"
        - "watchtowers"
        - "river_raiders"
        - "smiths_quarter"
        - "open_gates"
        - "storehouses"
        - "white_stone"
        - "princely_host"
        - "golden_table"
        - "ploughshares"
        - "axes"
        - "chisels"
        - "swords"
        - "mail"
        - "arrowheads"
        - "horseshoes"
        - "wheel_rims"
        - "nails"
        - "locks"
        - "filigree"
        - "bells"
        - "leads"
        - "prudence"
        - "generosity"
        - "lair_share"
        - "ilya"
        - "dobrynya"
        - "alyosha"
        - "mikula"
        - "volga"
        - "sadko"
        - "vasilisa"
        - "nastasya"
        - "might"
        - "wit"
        - "heart"
      properties:
        visits_per_day: {"type": "integer"}
        army_share: {"type": "number"}
        garrison_share: {"type": "number"}
        harvest_share: {"type": "number"}
        least_chance: {"type": "number"}
        loss_share: {"type": "number"}
        wall_share: {"type": "number"}
        fights_per_visit: {"type": "integer"}
        raids: {"type": "boolean"}
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
        town_lure: {"type": "number"}
        foresight_hours: {"type": "integer"}
        spare_share: {"type": "number"}
        hall_first: {"type": "boolean"}
        levy: {"type": "number"}
        stand_chance: {"type": "number"}
        lone_loss_share: {"type": "number"}
        outposts: {"type": "integer"}
        outpost_share: {"type": "number"}
        mans_outposts: {"type": "boolean"}
        kiev_keeps: {"type": "number"}
        trades: {"type": "boolean"}
        feast_share: {"type": "number"}
        feasts_for_glory: {"type": "boolean"}
        craft_share: {"type": "number"}
        ploughland: {"type": "integer"}
        carpenters: {"type": "integer"}
        druzhina: {"type": "integer"}
        free_fair: {"type": "integer"}
        watchtowers: {"type": "integer"}
        river_raiders: {"type": "integer"}
        smiths_quarter: {"type": "integer"}
        open_gates: {"type": "integer"}
        storehouses: {"type": "integer"}
        white_stone: {"type": "integer"}
        princely_host: {"type": "integer"}
        golden_table: {"type": "integer"}
        ploughshares: {"type": "integer"}
        axes: {"type": "integer"}
        chisels: {"type": "integer"}
        swords: {"type": "integer"}
        mail: {"type": "integer"}
        arrowheads: {"type": "integer"}
        horseshoes: {"type": "integer"}
        wheel_rims: {"type": "integer"}
        nails: {"type": "integer"}
        locks: {"type": "integer"}
        filigree: {"type": "integer"}
        bells: {"type": "integer"}
        leads: {"type": "boolean"}
        prudence: {"type": "number"}
        generosity: {"type": "number"}
        lair_share: {"type": "number"}
        ilya: {"type": "integer"}
        dobrynya: {"type": "integer"}
        alyosha: {"type": "integer"}
        mikula: {"type": "integer"}
        volga: {"type": "integer"}
        sadko: {"type": "integer"}
        vasilisa: {"type": "integer"}
        nastasya: {"type": "integer"}
        might: {"type": "integer"}
        wit: {"type": "integer"}
        heart: {"type": "integer"}
    Charter:
      type: "string"
      enum:
        - "ploughland"
        - "carpenters"
        - "druzhina"
        - "free_fair"
        - "watchtowers"
        - "river_raiders"
        - "smiths_quarter"
        - "open_gates"
        - "storehouses"
        - "white_stone"
        - "princely_host"
        - "golden_table"
    Charters:
      type: "object"
      required: ["offered", "chosen"]
      properties:
        offered:
          type: "array"
          items: {"$ref": "#/components/schemas/Charter"}
          description: "Those of which one can be taken now."
        chosen: {"type": "array", "items": {"$ref": "#/components/schemas/Charter"}}
        town_hall_level: {"type": "integer", "description": "Of the veche that offers these, or else of the next. Absent after the last."}
    ChartersRow: {"type": "object", "properties": {"town_hall_level": {"type": "integer"}}}
    Chat:
      type: "object"
      required: ["messages", "read"]
      properties:
        messages: {"type": "array", "items": {"$ref": "#/components/schemas/Message"}}
        more: {"type": "boolean", "description": "Given if the list goes on past this page, which holds at most 512 KiB."}
        read: {"type": "integer", "description": "The last message that the player has read here."}
        refusal: {"$ref": "#/components/schemas/Refusal"}
    Chronicle:
      type: "object"
      required: ["season", "entries", "places", "circles", "seasons"]
      properties:
        season: {"$ref": "#/components/schemas/Count", "description": "0 for the time before the first."}
        entries: {"type": "array", "items": {"$ref": "#/components/schemas/ChronicleEntry"}, "description": "Oldest first."}
        places:
          type: "array"
          items: {"$ref": "#/components/schemas/ChroniclePlace"}
          description: "By glory, once that season is over."
        circles:
          type: "array"
          items:
            type: "object"
            required: ["circle", "glory"]
            properties:
              circle: {"$ref": "#/components/schemas/Id"}
              name: {"type": "string", "description": "Absent once its bearer is no more."}
              glory: {"type": "integer"}
          description: "The best three, likewise."
        seasons:
          type: "array"
          items: {"$ref": "#/components/schemas/PastSeason"}
          description: "All that are over, oldest first."
    ChronicleEntry:
      type: "object"
      required: ["at", "deed", "x", "y"]
      properties:
        at: {"type": "integer"}
        deed: {"$ref": "#/components/schemas/Deed"}
        player: {"$ref": "#/components/schemas/Id"}
        other: {"$ref": "#/components/schemas/Id"}
        circle: {"$ref": "#/components/schemas/Id"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        amount: {"$ref": "#/components/schemas/Count"}
        subject: {"type": "string"}
        name: {"type": "string", "description": "Absent once its bearer is no more."}
        other_name: {"type": "string", "description": "Absent once its bearer is no more."}
        circle_name: {"type": "string", "description": "Absent once its bearer is no more."}
        bot: {"type": "boolean"}
        other_bot: {"type": "boolean"}
    ChroniclePlace:
      type: "object"
      required: ["player", "glory", "title"]
      properties:
        rank: {"$ref": "#/components/schemas/Id"}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string", "description": "Absent once its bearer is no more."}
        bot: {"type": "boolean"}
        glory: {"type": "integer"}
        title: {"$ref": "#/components/schemas/Title"}
    Circle:
      type: "object"
      required: ["members"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        open: {"type": "boolean"}
        size: {"type": "integer"}
        leader: {"$ref": "#/components/schemas/Id"}
        expelled:
          type: "boolean"
          description: "There only if the Circle has lately expelled the viewer, who must then apply even if it is open."
        full: {"type": "boolean", "description": "There only if it has no seat left."}
        hostile_until: {"type": "integer", "description": "The viewer has attacked a member, and until then must apply even if it is open."}
        role: {"$ref": "#/components/schemas/Role"}
        powers:
          type: "array"
          items: {"type": "string", "enum": ["admit", "set_open", "expel", "set_role"]}
          description: "What the viewer may do to the Circle, if anything. Who may admit may also decline."
        members: {"type": "array", "items": {"$ref": "#/components/schemas/Member"}, "description": "Longest-serving first."}
        applicants: {"type": "array", "items": {"$ref": "#/components/schemas/Member"}, "description": "For the leader and elders."}
        applied_to: {"$ref": "#/components/schemas/CircleCard"}
        declined_by:
          $ref: "#/components/schemas/CircleCard"
          description: "The Circle that declined the viewer's last application, until they apply or join again."
    CircleCard:
      type: "object"
      required: ["id", "name", "open", "size", "leader"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        open: {"type": "boolean"}
        size: {"type": "integer"}
        leader: {"$ref": "#/components/schemas/Id"}
        expelled:
          type: "boolean"
          description: "There only if the Circle has lately expelled the viewer, who must then apply even if it is open."
        full: {"type": "boolean", "description": "There only if it has no seat left."}
        hostile_until: {"type": "integer", "description": "The viewer has attacked a member, and until then must apply even if it is open."}
    Circles:
      type: "object"
      required: ["total", "circles"]
      properties:
        total: {"$ref": "#/components/schemas/Count"}
        circles: {"type": "array", "items": {"$ref": "#/components/schemas/CircleCard"}}
    City:
      type: "object"
      required:
        - "now"
        - "player"
        - "name"
        - "x"
        - "y"
        - "deposits"
        - "town_hall_level"
        - "resources"
        - "population"
        - "jobs"
        - "grid"
        - "buildings"
        - "orders"
        - "army"
        - "trains"
        - "march_slots"
        - "marches"
        - "incoming"
        - "guests"
        - "unread_reports"
        - "unread_letters"
        - "glory"
        - "bogatyrs"
        - "journey_offers"
        - "riders"
      properties:
        now: {"type": "integer"}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        deposits: {"type": "array", "items": {"$ref": "#/components/schemas/Resource"}}
        town_hall_level: {"type": "integer"}
        changes_at:
          type: "integer"
          description: "The next birth, famine, healing, or end of an order or a march's state. Until then every rate holds."
        restart_at: {"type": "integer", "description": "When `restart` is allowed again. Absent if it is now."}
        restarted_at: {"type": "integer", "description": "When the player last started over. Absent if never."}
        resources:
          type: "object"
          required: ["wood", "food", "stone", "metal", "gold", "crystals"]
          properties:
            wood: {"$ref": "#/components/schemas/Stock"}
            food: {"$ref": "#/components/schemas/Stock"}
            stone: {"$ref": "#/components/schemas/Stock"}
            metal: {"$ref": "#/components/schemas/Stock"}
            gold: {"$ref": "#/components/schemas/Stock"}
            crystals: {"$ref": "#/components/schemas/Stock"}
        population: {"$ref": "#/components/schemas/Population"}
        jobs:
          type: "object"
          required: ["farmer", "woodcutter", "stonecutter", "metal_miner", "gold_miner"]
          properties:
            farmer: {"$ref": "#/components/schemas/Work"}
            woodcutter: {"$ref": "#/components/schemas/Work"}
            stonecutter: {"$ref": "#/components/schemas/Work"}
            metal_miner: {"$ref": "#/components/schemas/Work"}
            gold_miner: {"$ref": "#/components/schemas/Work"}
        grid:
          type: "object"
          required: ["width", "height"]
          properties: {"width": {"$ref": "#/components/schemas/Count"}, "height": {"$ref": "#/components/schemas/Count"}}
        buildings: {"type": "array", "items": {"$ref": "#/components/schemas/Building"}}
        orders: {"type": "array", "items": {"$ref": "#/components/schemas/Order"}}
        army:
          type: "object"
          required: ["infantry", "archer", "cavalry", "siege"]
          properties:
            infantry: {"$ref": "#/components/schemas/Soldiers"}
            archer: {"$ref": "#/components/schemas/Soldiers"}
            cavalry: {"$ref": "#/components/schemas/Soldiers"}
            siege: {"$ref": "#/components/schemas/Soldiers"}
        trains: {"type": "array", "items": {"$ref": "#/components/schemas/Troop"}, "description": "What the Barracks allow."}
        healed_at: {"type": "integer", "description": "When the next of the wounded are free again."}
        march_slots: {"$ref": "#/components/schemas/Count"}
        marches: {"type": "array", "items": {"$ref": "#/components/schemas/March"}}
        incoming: {"type": "array", "items": {"$ref": "#/components/schemas/Incoming"}}
        guests: {"type": "array", "items": {"$ref": "#/components/schemas/Guest"}}
        protected_until: {"type": "integer", "description": "The end of a beginner's protection."}
        truce_until: {"type": "integer", "description": "The end of the truce after a lost defence."}
        circle: {"$ref": "#/components/schemas/Id"}
        unread_reports: {"$ref": "#/components/schemas/Count"}
        unread_letters: {"$ref": "#/components/schemas/Count"}
        season: {"$ref": "#/components/schemas/Season", "description": "Absent in a realm without end."}
        no_plunder_until: {"type": "integer", "description": "A new city yields no plunder until then, whatever it has done."}
        seasoned:
          $ref: "#/components/schemas/Troops"
          description: "Those who have stood in the garrison for `garrison_hours`, and defend better."
        seasoned_at: {"type": "integer", "description": "When more of the garrison will have."}
        vacation: {"$ref": "#/components/schemas/Vacation", "description": "The town's vacation, or the notice of one."}
        charters: {"type": "array", "items": {"$ref": "#/components/schemas/Charter"}}
        charters_offered: {"type": "array", "items": {"$ref": "#/components/schemas/Charter"}}
        feast_until: {"type": "integer"}
        caravans: {"type": "array", "items": {"$ref": "#/components/schemas/Caravan"}}
        glory: {"type": "integer"}
        bogatyrs: {"type": "array", "items": {"$ref": "#/components/schemas/Bogatyr"}}
        bogatyr_choices:
          type: "array"
          items: {"type": "string", "enum": ["ilya", "dobrynya", "alyosha", "mikula", "volga", "sadko", "vasilisa", "nastasya"]}
          description: "Those who can be taken now."
        journey_offers: {"$ref": "#/components/schemas/Count", "description": "On the stone; 0 before the first bogatyr."}
        riders: {"type": "array", "items": {"$ref": "#/components/schemas/Rider"}}
    Code:
      type: "string"
      enum:
        - "malformed"
        - "unknown_field"
        - "missing_field"
        - "duplicate_field"
        - "wrong_type"
        - "out_of_range"
        - "too_large"
        - "too_often"
        - "bad_name"
        - "name_taken"
        - "map_full"
        - "too_many"
        - "unknown_player"
        - "too_long"
        - "not_allowed"
        - "busy"
        - "cannot_store"
        - "internal"
        - "unknown_command"
        - "unknown_view"
        - "dev_only"
        - "restart_too_soon"
        - "wrong_act"
        - "no_slot"
        - "off_map"
        - "no_target"
        - "wrong_mission"
        - "already_returning"
        - "marches_out"
        - "has_guests"
        - "wrong_cargo"
        - "too_heavy"
        - "not_needed"
        - "unknown_rally"
        - "rally_full"
        - "in_rally"
        - "too_late"
        - "unprovoked"
        - "protected"
        - "not_scouted"
        - "not_mates"
        - "truce"
        - "too_small"
        - "circle_mate"
        - "off_grid"
        - "cells_taken"
        - "town_hall_too_low"
        - "no_deposit"
        - "max_level"
        - "has_order"
        - "last_building"
        - "unknown_building"
        - "not_enough"
        - "too_many_soldiers"
        - "barracks_too_low"
        - "not_enough_troops"
        - "no_troops"
        - "unknown_march"
        - "march_reused"
        - "under_attack"
        - "not_enough_people"
        - "on_vacation"
        - "no_vacation"
        - "vacation_planned"
        - "no_vacation_days"
        - "smithy_too_low"
        - "craft_mastered"
        - "craft_ordered"
        - "charter_taken"
        - "charter_not_offered"
        - "feast_too_soon"
        - "unknown_report"
        - "unknown_letter"
        - "unknown_circle"
        - "unknown_member"
        - "not_in_circle"
        - "in_circle"
        - "circle_full"
        - "at_war"
        - "gone"
        - "empty_message"
        - "muted"
        - "blocked"
        - "unknown_message"
        - "no_market"
        - "not_traded"
        - "same_goods"
        - "empty_trade"
        - "lopsided"
        - "no_room"
        - "merchant_limit"
        - "too_many_offers"
        - "offer_too_large"
        - "too_many_caravans"
        - "unknown_offer"
        - "own_offer"
        - "gain_limit"
        - "their_gain_limit"
        - "trade_open"
        - "no_siege"
        - "unknown_bogatyr"
        - "bogatyr_away"
        - "bogatyr_resting"
        - "not_a_choice"
        - "no_room_for_bogatyr"
        - "swap_too_soon"
        - "no_points"
        - "quality_at_most"
        - "unknown_journey"
        - "unknown_choice"
        - "still_riding"
        - "unknown_quest"
        - "quest_not_done"
        - "quest_claimed"
        - "queue_full"
        - "order_not_running"
        - "unknown_order"
        - "unknown_route"
        - "wrong_method"
        - "key_reused"
        - "wrong_origin"
        - "not_signed_in"
        - "wrong_credentials"
        - "bad_password"
        - "wrong_password"
        - "unknown_token"
        - "bad_device_code"
        - "banned"
        - "sign_up_closed"
        - "invitation_needed"
        - "bad_invitation"
        - "not_moderator"
        - "unknown_invitation"
        - "paused"
        - "mute_stands"
    Count: {"type": "integer", "minimum": 0, "maximum": 2147483647}
    Craft:
      type: "string"
      enum:
        - "ploughshares"
        - "axes"
        - "chisels"
        - "swords"
        - "mail"
        - "arrowheads"
        - "horseshoes"
        - "wheel_rims"
        - "nails"
        - "locks"
        - "filigree"
        - "bells"
    CraftOffer:
      type: "object"
      required: ["craft", "level", "levels"]
      properties:
        craft: {"$ref": "#/components/schemas/Craft"}
        level: {"$ref": "#/components/schemas/Count", "description": "That the town has learned."}
        levels: {"$ref": "#/components/schemas/Count"}
        next:
          type: "object"
          required: ["level", "price", "seconds", "smiths", "smithy_level"]
          properties:
            level: {"type": "integer"}
            price: {"$ref": "#/components/schemas/Goods"}
            seconds: {"type": "integer"}
            smiths:
              $ref: "#/components/schemas/Count"
              description: "Civilians who work at it until it ends: the idle first, and farmers last."
            smithy_level: {"type": "integer"}
          description: "Absent at the highest level."
        refusal: {"$ref": "#/components/schemas/Refusal"}
    CraftsRow:
      type: "object"
      required: ["levels", "smithy_level", "smithy_step", "price_growth", "seconds", "time_growth", "smiths"]
      properties:
        levels: {"type": "integer"}
        smithy_level: {"type": "integer"}
        smithy_step: {"type": "integer"}
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        price_growth: {"type": "number"}
        seconds: {"type": "integer"}
        time_growth: {"type": "number"}
        smiths: {"type": "integer"}
    Deed:
      type: "string"
      enum:
        - "peace"
        - "raids"
        - "siege"
        - "saved"
        - "fallen"
        - "town_hall"
        - "camp"
        - "circle"
        - "great_battle"
        - "raid_repelled"
        - "rescue"
        - "bylina"
        - "outpost_taken"
        - "outpost_lost"
        - "regiment"
        - "host_broken"
      description: "What an entry of the chronicle tells of."
    DifficultiesRow:
      type: "object"
      required: ["first", "second", "third", "fourth", "visits_share"]
      properties:
        first: {"type": "string", "enum": ["builder", "raider", "guardian", "careless", "warlord", "seeker", "merchant", "defender"]}
        second: {"type": "string", "enum": ["builder", "raider", "guardian", "careless", "warlord", "seeker", "merchant", "defender"]}
        third: {"type": "string", "enum": ["builder", "raider", "guardian", "careless", "warlord", "seeker", "merchant", "defender"]}
        fourth: {"type": "string", "enum": ["builder", "raider", "guardian", "careless", "warlord", "seeker", "merchant", "defender"]}
        visits_share: {"type": "number"}
    Effects:
      type: "object"
      required: ["effects", "totals"]
      properties:
        effects:
          type: "array"
          items:
            type: "object"
            required: ["stat", "source", "level", "value"]
            properties:
              stat: {"$ref": "#/components/schemas/Stat"}
              scope: {"type": "string", "description": "Left out if it holds for every scope."}
              source: {"type": "string"}
              level: {"$ref": "#/components/schemas/Count"}
              value: {"type": "number", "description": "The share that it adds at that level."}
              until: {"type": "integer"}
              march: {"$ref": "#/components/schemas/Id", "description": "The one march that it counts for."}
        totals:
          type: "array"
          items:
            type: "object"
            required: ["stat", "value"]
            properties: {"stat": {"$ref": "#/components/schemas/Stat"}, "scope": {"type": "string"}, "value": {"type": "number"}}
          description: "The town's sums that are not 0, within their bounds."
    Event:
      type: "object"
      required: ["at"]
      properties:
        at: {"type": "integer"}
        player: {"$ref": "#/components/schemas/Id"}
        from: {"type": "integer"}
        had_save: {"type": "boolean"}
        number: {"$ref": "#/components/schemas/Count"}
        act: {"$ref": "#/components/schemas/Act"}
        march: {"$ref": "#/components/schemas/Id"}
        opener: {"$ref": "#/components/schemas/Id"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        target: {"$ref": "#/components/schemas/Target"}
        arrives_at: {"type": "integer"}
        mission: {"$ref": "#/components/schemas/Mission"}
        troops: {"$ref": "#/components/schemas/Troops"}
        reason: {"$ref": "#/components/schemas/TurnReason"}
        cargo: {"$ref": "#/components/schemas/Goods"}
        lost: {"$ref": "#/components/schemas/Goods"}
        battle_id: {"$ref": "#/components/schemas/Id"}
        attacker: {"$ref": "#/components/schemas/Id"}
        battle: {"$ref": "#/components/schemas/Battle"}
        loot: {"$ref": "#/components/schemas/Goods"}
        own_losses: {"$ref": "#/components/schemas/Troops"}
        wounded: {"$ref": "#/components/schemas/Troops"}
        rallied: {"type": "boolean"}
        captives: {"$ref": "#/components/schemas/Count"}
        sender: {"$ref": "#/components/schemas/Id"}
        intel: {"$ref": "#/components/schemas/Intel"}
        stored: {"$ref": "#/components/schemas/Goods"}
        building: {"$ref": "#/components/schemas/Id"}
        type: {"$ref": "#/components/schemas/BuildingType"}
        level: {"type": "integer"}
        civilians: {"$ref": "#/components/schemas/Count"}
        in_training: {"$ref": "#/components/schemas/Count"}
        born: {"$ref": "#/components/schemas/Count"}
        who: {"type": "string", "enum": ["settlers", "captives"]}
        people: {"$ref": "#/components/schemas/Count"}
        job: {"$ref": "#/components/schemas/Job"}
        workers: {"$ref": "#/components/schemas/Count"}
        starving: {"type": "boolean"}
        craft: {"$ref": "#/components/schemas/Craft"}
        charter: {"$ref": "#/components/schemas/Charter"}
        settlers: {"$ref": "#/components/schemas/Count", "description": "Who come to the gate."}
        glory: {"$ref": "#/components/schemas/Count"}
        until: {"type": "integer", "description": "When the feast and its effects end."}
        report: {"$ref": "#/components/schemas/Id"}
        letter: {"$ref": "#/components/schemas/Id"}
        circle: {"$ref": "#/components/schemas/Id"}
        channel: {"$ref": "#/components/schemas/Channel"}
        message: {"$ref": "#/components/schemas/Id"}
        offer: {"$ref": "#/components/schemas/Id"}
        partner: {"$ref": "#/components/schemas/Id"}
        give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
        get: {"$ref": "#/components/schemas/Goods"}
        taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        source: {"$ref": "#/components/schemas/GlorySource"}
        amount: {"type": "integer"}
        bogatyr: {"$ref": "#/components/schemas/BogatyrId"}
        journey: {"type": "string"}
        journeys: {"$ref": "#/components/schemas/Count", "description": "How many the player has finished by now."}
        bylinas: {"$ref": "#/components/schemas/Count", "description": "Likewise."}
        outcome: {"$ref": "#/components/schemas/RaidOutcome"}
        goods: {"$ref": "#/components/schemas/Goods", "description": "The spoils stored, or the tribute."}
        other:
          $ref: "#/components/schemas/Id"
          description: "Who freed the player's people, or whose people the player freed or defended."
        topic: {"$ref": "#/components/schemas/AlertTopic"}
        due_at: {"type": "integer", "description": "When the army arrives, the rally strikes or the food runs out."}
        name: {"type": "string"}
        bot: {"type": "boolean"}
        idle: {"type": "string", "enum": ["builders", "barracks", "smiths"], "description": "Whose queue has run out."}
      description: "`EventDetails` says which members each event has."
    EventDetails:
      type: "object"
      description: "What each event has besides `at` and `player`."
      required:
        - "time_advanced"
        - "game_loaded"
        - "new_game_started"
        - "game_reset"
        - "act_began"
        - "effects_changed"
        - "rally_opened"
        - "rally_changed"
        - "march_started"
        - "march_arrived"
        - "march_turned"
        - "battle_fought"
        - "march_returned"
        - "city_scouted"
        - "cargo_delivered"
        - "visitors_changed"
        - "building_placed"
        - "building_moved"
        - "building_demolished"
        - "building_level_changed"
        - "town_hall_level_changed"
        - "settlement_restoring"
        - "stock_changed"
        - "troops_changed"
        - "population_changed"
        - "newcomers_arrived"
        - "workers_changed"
        - "starvation_changed"
        - "vacation_changed"
        - "player_gone"
        - "player_back"
        - "craft_learned"
        - "charter_chosen"
        - "feast_held"
        - "report_filed"
        - "letter_filed"
        - "circle_joined"
        - "circle_left"
        - "circle_changed"
        - "circle_dissolved"
        - "chat_message"
        - "chat_changed"
        - "exchanged"
        - "offer_made"
        - "offer_taken"
        - "offer_ended"
        - "caravan_arrived"
        - "glory_earned"
        - "outpost_taken"
        - "outpost_lost"
        - "outpost_threatened"
        - "outpost_changed"
        - "kiev_changed"
        - "bogatyr_joined"
        - "bogatyr_rose"
        - "journey_offered"
        - "scene_reached"
        - "journey_ended"
        - "reward_claimed"
        - "raid_news"
        - "orders_changed"
        - "alert"
        - "session_changed"
      properties:
        time_advanced: {"type": "object", "required": ["from"], "properties": {"from": {"type": "integer"}}}
        game_loaded: {"type": "object", "required": ["had_save"], "properties": {"had_save": {"type": "boolean"}}}
        new_game_started: {"type": "object"}
        game_reset: {"type": "object"}
        act_began:
          type: "object"
          required: ["number", "act"]
          properties: {"number": {"$ref": "#/components/schemas/Count"}, "act": {"$ref": "#/components/schemas/Act"}}
        effects_changed: {"type": "object"}
        rally_opened:
          type: "object"
          required: ["march", "opener", "x", "y", "target", "arrives_at"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            opener: {"$ref": "#/components/schemas/Id"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            arrives_at: {"type": "integer"}
        rally_changed:
          type: "object"
          required: ["march", "opener", "x", "y", "target", "arrives_at"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            opener: {"$ref": "#/components/schemas/Id"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            arrives_at: {"type": "integer"}
        march_started:
          type: "object"
          required: ["march", "mission", "x", "y", "target", "troops", "cargo", "lost"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            mission: {"$ref": "#/components/schemas/Mission"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            troops: {"$ref": "#/components/schemas/Troops"}
            reason: {"$ref": "#/components/schemas/TurnReason"}
            cargo: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        march_arrived:
          type: "object"
          required: ["march", "mission", "x", "y", "target", "troops", "cargo", "lost"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            mission: {"$ref": "#/components/schemas/Mission"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            troops: {"$ref": "#/components/schemas/Troops"}
            reason: {"$ref": "#/components/schemas/TurnReason"}
            cargo: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        march_turned:
          type: "object"
          required: ["march", "mission", "x", "y", "target", "troops", "cargo", "lost"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            mission: {"$ref": "#/components/schemas/Mission"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            troops: {"$ref": "#/components/schemas/Troops"}
            reason: {"$ref": "#/components/schemas/TurnReason"}
            cargo: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        battle_fought:
          type: "object"
          required: ["march", "battle_id", "x", "y", "target", "battle", "loot", "wounded"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            battle_id: {"$ref": "#/components/schemas/Id"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            attacker: {"$ref": "#/components/schemas/Id"}
            battle: {"$ref": "#/components/schemas/Battle"}
            loot: {"$ref": "#/components/schemas/Goods"}
            own_losses: {"$ref": "#/components/schemas/Troops"}
            wounded: {"$ref": "#/components/schemas/Troops"}
            rallied: {"type": "boolean"}
            captives: {"$ref": "#/components/schemas/Count"}
        march_returned:
          type: "object"
          required: ["march", "mission", "x", "y", "target", "troops", "cargo", "lost"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            mission: {"$ref": "#/components/schemas/Mission"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            troops: {"$ref": "#/components/schemas/Troops"}
            reason: {"$ref": "#/components/schemas/TurnReason"}
            cargo: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        city_scouted:
          type: "object"
          required: ["march", "x", "y", "target", "sender"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            sender: {"$ref": "#/components/schemas/Id"}
            intel: {"$ref": "#/components/schemas/Intel"}
            stored: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        cargo_delivered:
          type: "object"
          required: ["march", "x", "y", "target", "sender"]
          properties:
            march: {"$ref": "#/components/schemas/Id"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            target: {"$ref": "#/components/schemas/Target"}
            sender: {"$ref": "#/components/schemas/Id"}
            intel: {"$ref": "#/components/schemas/Intel"}
            stored: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
        visitors_changed: {"type": "object"}
        building_placed:
          type: "object"
          required: ["building", "type", "level", "x", "y"]
          properties:
            building: {"$ref": "#/components/schemas/Id"}
            type: {"$ref": "#/components/schemas/BuildingType"}
            level: {"type": "integer"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
        building_moved:
          type: "object"
          required: ["building", "type", "level", "x", "y"]
          properties:
            building: {"$ref": "#/components/schemas/Id"}
            type: {"$ref": "#/components/schemas/BuildingType"}
            level: {"type": "integer"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
        building_demolished:
          type: "object"
          required: ["building", "type", "level", "x", "y"]
          properties:
            building: {"$ref": "#/components/schemas/Id"}
            type: {"$ref": "#/components/schemas/BuildingType"}
            level: {"type": "integer"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
        building_level_changed:
          type: "object"
          required: ["building", "type", "level", "x", "y"]
          properties:
            building: {"$ref": "#/components/schemas/Id"}
            type: {"$ref": "#/components/schemas/BuildingType"}
            level: {"type": "integer"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
        town_hall_level_changed:
          type: "object"
          required: ["building", "type", "level", "x", "y"]
          properties:
            building: {"$ref": "#/components/schemas/Id"}
            type: {"$ref": "#/components/schemas/BuildingType"}
            level: {"type": "integer"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
        settlement_restoring: {"type": "object"}
        stock_changed: {"type": "object"}
        troops_changed: {"type": "object"}
        population_changed:
          type: "object"
          required: ["civilians", "in_training", "born"]
          properties:
            civilians: {"$ref": "#/components/schemas/Count"}
            in_training: {"$ref": "#/components/schemas/Count"}
            born: {"$ref": "#/components/schemas/Count"}
        newcomers_arrived:
          type: "object"
          required: ["who", "people"]
          properties: {"who": {"type": "string", "enum": ["settlers", "captives"]}, "people": {"$ref": "#/components/schemas/Count"}}
        workers_changed:
          type: "object"
          required: ["job", "workers"]
          properties: {"job": {"$ref": "#/components/schemas/Job"}, "workers": {"$ref": "#/components/schemas/Count"}}
        starvation_changed: {"type": "object", "required": ["starving"], "properties": {"starving": {"type": "boolean"}}}
        vacation_changed: {"type": "object"}
        player_gone: {"type": "object"}
        player_back: {"type": "object"}
        craft_learned:
          type: "object"
          required: ["craft", "level"]
          properties: {"craft": {"$ref": "#/components/schemas/Craft"}, "level": {"type": "integer"}}
        charter_chosen: {"type": "object", "required": ["charter"], "properties": {"charter": {"$ref": "#/components/schemas/Charter"}}}
        feast_held:
          type: "object"
          required: ["settlers", "glory", "until"]
          properties:
            settlers: {"$ref": "#/components/schemas/Count", "description": "Who come to the gate."}
            glory: {"$ref": "#/components/schemas/Count"}
            until: {"type": "integer", "description": "When the feast and its effects end."}
        report_filed: {"type": "object", "required": ["report"], "properties": {"report": {"$ref": "#/components/schemas/Id"}}}
        letter_filed: {"type": "object", "required": ["letter"], "properties": {"letter": {"$ref": "#/components/schemas/Id"}}}
        circle_joined: {"type": "object", "required": ["circle"], "properties": {"circle": {"$ref": "#/components/schemas/Id"}}}
        circle_left: {"type": "object", "required": ["circle"], "properties": {"circle": {"$ref": "#/components/schemas/Id"}}}
        circle_changed: {"type": "object", "required": ["circle"], "properties": {"circle": {"$ref": "#/components/schemas/Id"}}}
        circle_dissolved: {"type": "object", "required": ["circle"], "properties": {"circle": {"$ref": "#/components/schemas/Id"}}}
        chat_message:
          type: "object"
          required: ["channel"]
          properties: {"channel": {"$ref": "#/components/schemas/Channel"}, "message": {"$ref": "#/components/schemas/Id"}}
        chat_changed:
          type: "object"
          required: ["channel"]
          properties: {"channel": {"$ref": "#/components/schemas/Channel"}, "message": {"$ref": "#/components/schemas/Id"}}
        exchanged:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        offer_made:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        offer_taken:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        offer_ended:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        caravan_arrived:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
        glory_earned:
          type: "object"
          required: ["source", "amount"]
          properties: {"source": {"$ref": "#/components/schemas/GlorySource"}, "amount": {"type": "integer"}}
        outpost_taken:
          type: "object"
          required: ["x", "y"]
          properties:
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            arrives_at: {"type": "integer", "description": "Of an attack."}
        outpost_lost:
          type: "object"
          required: ["x", "y"]
          properties:
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            arrives_at: {"type": "integer", "description": "Of an attack."}
        outpost_threatened:
          type: "object"
          required: ["x", "y"]
          properties:
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            arrives_at: {"type": "integer", "description": "Of an attack."}
        outpost_changed:
          type: "object"
          required: ["x", "y"]
          properties:
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            arrives_at: {"type": "integer", "description": "Of an attack."}
        kiev_changed: {"type": "object"}
        bogatyr_joined:
          type: "object"
          required: ["bogatyr", "level"]
          properties: {"bogatyr": {"$ref": "#/components/schemas/BogatyrId"}, "level": {"type": "integer"}}
        bogatyr_rose:
          type: "object"
          required: ["bogatyr", "level"]
          properties: {"bogatyr": {"$ref": "#/components/schemas/BogatyrId"}, "level": {"type": "integer"}}
        journey_offered: {"type": "object"}
        scene_reached:
          type: "object"
          required: ["journey", "bogatyr"]
          properties: {"journey": {"type": "string"}, "bogatyr": {"$ref": "#/components/schemas/BogatyrId"}}
        journey_ended:
          type: "object"
          required: ["journey", "bogatyr", "journeys", "bylinas"]
          properties:
            journey: {"type": "string"}
            bogatyr: {"$ref": "#/components/schemas/BogatyrId"}
            journeys: {"$ref": "#/components/schemas/Count", "description": "How many the player has finished by now."}
            bylinas: {"$ref": "#/components/schemas/Count", "description": "Likewise."}
        reward_claimed: {"type": "object"}
        raid_news:
          type: "object"
          required: ["outcome", "x", "y"]
          properties:
            outcome: {"$ref": "#/components/schemas/RaidOutcome"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            goods: {"$ref": "#/components/schemas/Goods", "description": "The spoils stored, or the tribute."}
            lost: {"$ref": "#/components/schemas/Goods"}
            glory: {"$ref": "#/components/schemas/Count"}
            captives: {"$ref": "#/components/schemas/Count"}
            other:
              $ref: "#/components/schemas/Id"
              description: "Who freed the player's people, or whose people the player freed or defended."
            until: {"type": "integer", "description": "When the captives' camp moves on."}
        orders_changed: {"type": "object"}
        alert:
          type: "object"
          required: ["topic"]
          properties:
            topic: {"$ref": "#/components/schemas/AlertTopic"}
            due_at: {"type": "integer", "description": "When the army arrives, the rally strikes or the food runs out."}
            other: {"$ref": "#/components/schemas/Id", "description": "Who attacks, calls or writes."}
            name: {"type": "string"}
            bot: {"type": "boolean"}
            idle: {"type": "string", "enum": ["builders", "barracks", "smiths"], "description": "Whose queue has run out."}
        session_changed: {"type": "object"}
    EventName:
      type: "string"
      enum:
        - "time_advanced"
        - "game_loaded"
        - "new_game_started"
        - "game_reset"
        - "act_began"
        - "effects_changed"
        - "rally_opened"
        - "rally_changed"
        - "march_started"
        - "march_arrived"
        - "march_turned"
        - "battle_fought"
        - "march_returned"
        - "city_scouted"
        - "cargo_delivered"
        - "visitors_changed"
        - "building_placed"
        - "building_moved"
        - "building_demolished"
        - "building_level_changed"
        - "town_hall_level_changed"
        - "settlement_restoring"
        - "stock_changed"
        - "troops_changed"
        - "population_changed"
        - "newcomers_arrived"
        - "workers_changed"
        - "starvation_changed"
        - "vacation_changed"
        - "player_gone"
        - "player_back"
        - "craft_learned"
        - "charter_chosen"
        - "feast_held"
        - "report_filed"
        - "letter_filed"
        - "circle_joined"
        - "circle_left"
        - "circle_changed"
        - "circle_dissolved"
        - "chat_message"
        - "chat_changed"
        - "exchanged"
        - "offer_made"
        - "offer_taken"
        - "offer_ended"
        - "caravan_arrived"
        - "glory_earned"
        - "outpost_taken"
        - "outpost_lost"
        - "outpost_threatened"
        - "outpost_changed"
        - "kiev_changed"
        - "bogatyr_joined"
        - "bogatyr_rose"
        - "journey_offered"
        - "scene_reached"
        - "journey_ended"
        - "reward_claimed"
        - "raid_news"
        - "orders_changed"
        - "alert"
        - "session_changed"
    ExchangeQuote:
      type: "object"
      required: ["got", "most"]
      properties:
        got: {"type": "integer"}
        most:
          type: "integer"
          description: "The largest `amount` that the stock, the merchant's limit and the room in the stores allow."
        refusal: {"$ref": "#/components/schemas/Refusal"}
    Famine:
      type: "object"
      required: ["remedy", "farmers", "dues"]
      properties:
        remedy:
          type: "string"
          enum: ["send", "reassign", "expand", "growing"]
          description: "The least that gives `farmers_needed`: sending the idle, moving other workers, or more places. `growing` if there are enough today, and it is births that bring the famine."
        farmers:
          $ref: "#/components/schemas/Count"
          description: "Enough to feed full housing with food to spare, as far as there are places and idle people."
        dues:
          type: "object"
          properties:
            wood: {"type": "number"}
            food: {"type": "number"}
            stone: {"type": "number"}
            metal: {"type": "number"}
            gold: {"type": "number"}
            crystals: {"type": "number"}
          description: "What the Town Hall collects an hour, famine included."
      description: "There only while the city starves, or has a `famine_at`."
    Feast:
      type: "object"
      required: ["price", "settlers", "glory", "seconds"]
      properties:
        price: {"$ref": "#/components/schemas/Goods"}
        settlers: {"$ref": "#/components/schemas/Count"}
        glory: {"$ref": "#/components/schemas/Count"}
        seconds: {"type": "integer", "description": "How long it lasts."}
        refusal: {"$ref": "#/components/schemas/Refusal"}
    FeastsRow:
      type: "object"
      required: ["settlers", "glory"]
      properties:
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        settlers: {"type": "integer"}
        glory: {"type": "integer"}
    Fellowship:
      type: "object"
      required: ["bogatyrs", "choices", "friends", "room", "most_quality"]
      properties:
        bogatyrs: {"type": "array", "items": {"$ref": "#/components/schemas/Bogatyr"}}
        choices:
          type: "array"
          items: {"type": "string", "enum": ["ilya", "dobrynya", "alyosha", "mikula", "volga", "sadko", "vasilisa", "nastasya"]}
          description: "Those who can be taken now."
        friends:
          type: "array"
          items: {"$ref": "#/components/schemas/Bogatyr"}
          description: "Those who would come, whether or not there is room. Their `place` means nothing."
        room: {"$ref": "#/components/schemas/Count", "description": "How many the city can keep."}
        more_room_at: {"type": "integer", "description": "A Town Hall level."}
        swap_at: {"type": "integer", "description": "Until then, nobody can be replaced."}
        most_quality: {"$ref": "#/components/schemas/Count", "description": "No quality is trained above it."}
    Foe: {"type": "string", "enum": ["nightingale", "zmey", "tugarin", "idolishche"]}
    Forecast:
      type: "object"
      required: ["seconds", "carries", "tired", "starving", "haul"]
      properties:
        luck_steps: {"$ref": "#/components/schemas/Count"}
        win_chance: {"type": "number"}
        winning_steps: {"$ref": "#/components/schemas/Count", "description": "Of `luck_steps`: the exact chance to win."}
        risk: {"type": "string", "enum": ["none", "low", "even", "high", "hopeless"]}
        power: {"type": "number"}
        enemy_power: {"type": "number"}
        losses:
          type: "object"
          required: ["infantry", "archer", "cavalry", "siege"]
          properties:
            infantry: {"$ref": "#/components/schemas/LossRange"}
            archer: {"$ref": "#/components/schemas/LossRange"}
            cavalry: {"$ref": "#/components/schemas/LossRange"}
            siege: {"$ref": "#/components/schemas/LossRange"}
        enemy_losses:
          type: "object"
          required: ["infantry", "archer", "cavalry", "siege"]
          properties:
            infantry: {"$ref": "#/components/schemas/LossRange"}
            archer: {"$ref": "#/components/schemas/LossRange"}
            cavalry: {"$ref": "#/components/schemas/LossRange"}
            siege: {"$ref": "#/components/schemas/LossRange"}
        seconds: {"type": "integer", "description": "On the road, one way."}
        wait_seconds:
          type: "integer"
          description: "At the road's end, for a rally's blow or until an outpost has had its warning. Waiting does not tire."
        carries: {"type": "integer"}
        tired: {"type": "boolean"}
        starving: {"type": "boolean"}
        bonus:
          type: "object"
          properties:
            infantry: {"type": "integer"}
            archer: {"type": "integer"}
            cavalry: {"type": "integer"}
            siege: {"type": "integer"}
          description: "The percents that the bogatyr and other effects add to an attack."
        haul: {"$ref": "#/components/schemas/Goods"}
        no_room: {"$ref": "#/components/schemas/Goods"}
        gain_limited: {"type": "boolean", "description": "The target is a former Circle-mate, and the limit on gains has cut `haul`."}
        captives: {"type": "integer", "description": "Whom a victory would free, within the daily limit. A rally shares them by head."}
        turns_back: {"$ref": "#/components/schemas/TurnReason"}
        may_change:
          type: "array"
          items: {"type": "string", "enum": ["defenders", "stores", "own_army", "others_army", "mates", "regiment"]}
          description: "Why the march may turn out otherwise. With any of these, `risk` is never `none` or `hopeless`."
        gather_seconds: {"type": "integer"}
        learned_at: {"type": "integer", "description": "When the player learned what a forecast for a human city rests on."}
        age: {"type": "integer", "description": "The seconds since then."}
        ends_protection: {"type": "boolean", "description": "Sending this would end the player's own protection or truce."}
        refusal: {"$ref": "#/components/schemas/Refusal"}
      description: "The members from `luck_steps` on are there only for an attack. With `join` they are for the whole rally, but `losses` and `haul` are this army's part."
    Gives:
      type: "object"
      properties:
        housing: {"$ref": "#/components/schemas/Count"}
        places: {"$ref": "#/components/schemas/Count"}
        per_worker: {"type": "number", "description": "A fed worker's yield, which the city's best building of this type sets."}
        caps: {"$ref": "#/components/schemas/Goods"}
        reserve: {"$ref": "#/components/schemas/Count"}
        march_slots: {"$ref": "#/components/schemas/Count"}
        unlocks:
          type: "array"
          items: {"$ref": "#/components/schemas/BuildingType"}
          description: "Types of which this Town Hall level allows one more than the level below."
        trains: {"type": "array", "items": {"$ref": "#/components/schemas/Troop"}}
        training_cut: {"type": "number", "description": "The share of training time saved."}
        wall_bonus: {"type": "number", "description": "The share added to the defenders' power."}
      description: "What one building gives at one level. What it does not give is left out."
    GloryRow:
      type: "object"
      required: ["town_hall", "camp"]
      properties: {"town_hall": {"type": "integer"}, "camp": {"type": "integer"}}
    GlorySource: {"type": "string", "enum": ["journeys", "raids", "captives", "outposts", "kiev", "feasts", "town_hall", "camps"]}
    Goods:
      type: "object"
      properties:
        wood: {"$ref": "#/components/schemas/Count"}
        food: {"$ref": "#/components/schemas/Count"}
        stone: {"$ref": "#/components/schemas/Count"}
        metal: {"$ref": "#/components/schemas/Count"}
        gold: {"$ref": "#/components/schemas/Count"}
        crystals: {"$ref": "#/components/schemas/Count"}
      description: "What is left out counts as none."
    Guest:
      type: "object"
      required: ["from", "player", "march", "troops"]
      properties:
        from: {"type": "string"}
        bot: {"type": "boolean", "description": "Whether that city is run by the computer."}
        player: {"$ref": "#/components/schemas/Id"}
        march: {"$ref": "#/components/schemas/Id"}
        troops: {"$ref": "#/components/schemas/Troops"}
      description: "A Circle-mate's army that is stationed in the city."
    Holding:
      type: "object"
      required: ["x", "y"]
      properties:
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        circle: {"$ref": "#/components/schemas/Id"}
    Horde:
      type: "object"
      required: ["pay", "tributes", "camps", "rescue_glory_left"]
      properties:
        pay: {"type": "boolean", "description": "The standing order."}
        tributes: {"$ref": "#/components/schemas/Count", "description": "How many the town has paid."}
        raid: {"$ref": "#/components/schemas/Raid", "description": "The one on the road."}
        next_raid:
          type: "object"
          required: ["troops", "tribute"]
          properties:
            sets_out_at: {"type": "integer"}
            troops: {"$ref": "#/components/schemas/Troops"}
            tribute: {"$ref": "#/components/schemas/Goods"}
          description: "The next to set out, as it would be for today's Town Hall."
        camps:
          type: "array"
          items: {"$ref": "#/components/schemas/Captivity"}
          description: "Those that hold the people of the player or of a Circle-mate."
        rescue_glory_left: {"$ref": "#/components/schemas/Count", "description": "In this week of the season."}
    Id: {"type": "integer", "minimum": 1}
    Incoming:
      type: "object"
      required: ["from", "x", "y", "mission", "since", "arrives_at"]
      properties:
        from: {"type": "string", "description": "The sender's name."}
        bot: {"type": "boolean", "description": "Whether that city is run by the computer."}
        player: {"$ref": "#/components/schemas/Id"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        mission: {"$ref": "#/components/schemas/Mission"}
        since: {"type": "integer"}
        arrives_at: {"type": "integer"}
        troops: {"$ref": "#/components/schemas/Troops", "description": "Of a raid of the Horde, which has no `player`."}
    Intel:
      type: "object"
      required: ["at", "troops", "wall", "starving"]
      properties:
        at: {"type": "integer"}
        troops: {"$ref": "#/components/schemas/Troops"}
        wall: {"type": "integer"}
        starving: {"type": "boolean"}
        stocks: {"$ref": "#/components/schemas/Goods"}
        exposed: {"$ref": "#/components/schemas/Goods"}
        bonus:
          type: "object"
          properties:
            infantry: {"type": "integer"}
            archer: {"type": "integer"}
            cavalry: {"type": "integer"}
            siege: {"type": "integer"}
      description: "`stocks`, and the part of them that is `exposed` to plunder, come only from scouts."
    Invitation:
      type: "object"
      required: ["code", "uses_left", "created", "expires"]
      properties:
        code: {"type": "string"}
        uses_left: {"type": "integer"}
        created: {"type": "integer", "description": "Real seconds since 1970."}
        expires: {"type": "integer", "description": "Real seconds since 1970."}
    Job: {"type": "string", "enum": ["farmer", "woodcutter", "stonecutter", "metal_miner", "gold_miner"]}
    JobsRow:
      type: "object"
      required: ["building", "makes", "yield", "places", "places_per_level", "start_workers"]
      properties:
        building: {"$ref": "#/components/schemas/BuildingType"}
        makes: {"$ref": "#/components/schemas/Resource"}
        yield: {"type": "number"}
        places: {"type": "integer"}
        places_per_level: {"type": "integer"}
        start_workers: {"type": "integer"}
    JourneyOffer:
      type: "object"
      required: ["journey", "title", "hook", "answered", "place", "road"]
      properties:
        journey: {"type": "string"}
        title: {"$ref": "#/components/schemas/Phrase"}
        hook: {"$ref": "#/components/schemas/Phrase"}
        bylina: {"$ref": "#/components/schemas/BogatyrId", "description": "Whose bylina it is a part of."}
        part: {"$ref": "#/components/schemas/Count"}
        parts: {"$ref": "#/components/schemas/Count"}
        answered: {"$ref": "#/components/schemas/Count", "description": "The scenes that are behind it."}
        place: {"$ref": "#/components/schemas/ScenePlace", "description": "Of its next scene."}
        road: {"$ref": "#/components/schemas/Count", "description": "The seconds of riding to that scene."}
    Journey_levelsRow:
      type: "object"
      required: ["goods", "lair_band"]
      properties: {"goods": {"type": "number"}, "lair_band": {"type": "integer"}}
    Journeys:
      type: "object"
      required: ["offers", "under_way", "lairs", "finished"]
      properties:
        offers: {"type": "array", "items": {"$ref": "#/components/schemas/JourneyOffer"}}
        under_way: {"type": "array", "items": {"$ref": "#/components/schemas/Ride"}}
        lairs: {"type": "array", "items": {"$ref": "#/components/schemas/Lair"}, "description": "The player's own, until beaten."}
        next_offer_at: {"type": "integer"}
        finished: {"$ref": "#/components/schemas/Count"}
        opening_left:
          $ref: "#/components/schemas/Count"
          description: "Of the first journeys, which come one after another, those not yet finished."
    Kiev:
      type: "object"
      required: ["state", "x", "y"]
      properties:
        state: {"$ref": "#/components/schemas/KievState", "description": "`none` in a realm without end."}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        siege: {"$ref": "#/components/schemas/Siege", "description": "Once it has begun."}
    KievState: {"type": "string", "enum": ["none", "quiet", "besieged", "saved", "fallen"]}
    Lair:
      type: "object"
      required: ["foe", "x", "y"]
      properties:
        foe: {"$ref": "#/components/schemas/Foe"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
    LairsRow:
      type: "object"
      required: ["loot_per_head", "crystals", "glory"]
      properties:
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
        loot_per_head: {"type": "integer"}
        crystals: {"type": "integer"}
        glory: {"type": "integer"}
    Letter:
      type: "object"
      required: ["id", "player", "sent", "read", "at", "text"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        player: {"$ref": "#/components/schemas/Id", "description": "The other of the two."}
        name: {"type": "string", "description": "Absent once they have left the realm."}
        sent: {"type": "boolean", "description": "Whether this player wrote it."}
        read: {"type": "boolean"}
        at: {"type": "integer"}
        text: {"type": "string", "description": "Of a neighbour's letter, only the name of its `key`."}
        bot: {"type": "boolean", "description": "A neighbour wrote it, and takes no reply."}
        key:
          $ref: "#/components/schemas/LetterKey"
          description: "What a neighbour says. The client has the words, for each `character`."
        character: {"type": "string", "enum": ["builder", "raider", "guardian", "careless"]}
        about: {"$ref": "#/components/schemas/Id", "description": "The raider, in a call for help."}
        about_name: {"type": "string"}
        about_bot: {"type": "boolean"}
    LetterKey:
      type: "string"
      enum: ["threat", "answer", "answer_for_mate", "help", "thanks", "welcome", "greeting", "coming", "bread"]
    LevelsRow:
      type: "object"
      required: ["upgrade_seconds", "reserve", "march_slots", "camp_weight"]
      properties:
        upgrade_seconds: {"type": "integer"}
        reserve: {"type": "integer"}
        march_slots: {"type": "integer"}
        camp_weight: {"type": "integer"}
    ListedCircle:
      type: "object"
      required: ["circle", "name", "size", "leader_name"]
      properties:
        circle: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        size: {"type": "integer"}
        leader_name: {"type": "string"}
    LogEntry:
      type: "object"
      required: ["id", "at", "act"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        at: {"type": "integer", "description": "Real seconds since 1970."}
        act:
          type: "string"
          enum:
            - "grant"
            - "revoke"
            - "ban"
            - "unban"
            - "mute"
            - "unmute"
            - "remove_message"
            - "announce"
            - "reset_password"
            - "pause"
            - "resume"
            - "set_sign_up"
            - "create_invitation"
            - "revoke_invitation"
            - "rename_circle"
            - "dissolve_circle"
            - "rename_player"
            - "remove_player"
            - "start_season"
            - "next_season"
        by: {"$ref": "#/components/schemas/Id", "description": "Left out for the host."}
        by_name: {"type": "string"}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string", "description": "The player's or the Circle's, at the time."}
        seconds: {"$ref": "#/components/schemas/Count", "description": "Of a mute or an invitation."}
        text:
          type: "string"
          description: "The start of the message, the new `SignUp`, the Circle's new name, or the invitation's code."
        reason: {"type": "string"}
    LossRange:
      type: "object"
      required: ["min", "max"]
      properties: {"min": {"$ref": "#/components/schemas/Count"}, "max": {"$ref": "#/components/schemas/Count"}}
      description: "The least and the most that can fall."
    LossesRow:
      type: "object"
      required: ["ratio", "winner_loses", "loser_loses"]
      properties: {"ratio": {"type": "number"}, "winner_loses": {"type": "number"}, "loser_loses": {"type": "number"}}
    MapObject:
      type: "object"
      required: ["kind", "x", "y", "missions"]
      properties:
        kind: {"type": "string", "enum": ["city", "camp", "node", "outpost", "kiev", "lair", "horde"]}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        level: {"type": "integer", "description": "Of a camp. Absent while it is beaten and empty."}
        foe: {"$ref": "#/components/schemas/Foe", "description": "Of a lair."}
        troops: {"$ref": "#/components/schemas/Troops"}
        claimed_by:
          $ref: "#/components/schemas/Id"
          description: "The player who has this camp alone until it is first beaten, or who found this lair."
        resource: {"$ref": "#/components/schemas/Resource"}
        amount: {"$ref": "#/components/schemas/Count"}
        taken: {"type": "boolean", "description": "An army is gathering at this node."}
        back_at: {"type": "integer", "description": "When a camp is whole, or a dry node full, again."}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        bot: {"type": "boolean"}
        town_hall_level: {"type": "integer"}
        wall:
          $ref: "#/components/schemas/Count"
          description: "A neighbour's or an outpost's wall level. Kiev has 0 once it has fallen."
        protected_until: {"type": "integer"}
        truce_until: {"type": "integer"}
        no_plunder_until: {"type": "integer", "description": "Of a person's new city."}
        vacation_until: {"type": "integer"}
        answer_until:
          type: "integer"
          description: "It has attacked the viewer or a Circle-mate. Until then the viewer may answer, whatever truce or gap in levels."
        bonus:
          type: "object"
          properties:
            infantry: {"type": "integer"}
            archer: {"type": "integer"}
            cavalry: {"type": "integer"}
            siege: {"type": "integer"}
          description: "Of a neighbour's own defenders, in percents."
        circle: {"$ref": "#/components/schemas/Id"}
        circle_name: {"type": "string"}
        captives_of:
          $ref: "#/components/schemas/Id"
          description: "Whose people a camp of the Horde holds: `amount` of them. `name` is that player's."
        leaves_at: {"type": "integer", "description": "When that camp moves on."}
        missions:
          type: "array"
          items: {"$ref": "#/components/schemas/Mission"}
          description: "Those on which the viewer may send an army there now."
    March:
      type: "object"
      required: ["id", "mission", "x", "y", "troops", "cargo", "state", "target", "since", "seconds"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        mission: {"$ref": "#/components/schemas/Mission"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        troops: {"$ref": "#/components/schemas/Troops"}
        cargo: {"$ref": "#/components/schemas/Goods"}
        state: {"type": "string", "enum": ["outbound", "gathering", "stationed", "returning"]}
        target: {"$ref": "#/components/schemas/Target"}
        reason: {"$ref": "#/components/schemas/TurnReason"}
        since: {"type": "integer", "description": "The start of this state."}
        arrives_at: {"type": "integer", "description": "The end of this state. Absent while stationed."}
        seconds:
          type: "integer"
          description: "The whole road, one way. A returning army is (arrives_at − now) ÷ seconds of it from home. An outbound one that has walked it waits there until `arrives_at`."
        rally: {"$ref": "#/components/schemas/Id", "description": "While it is in a rally: the opener's march."}
        name: {"type": "string", "description": "Of the city that it was sent to."}
        bot: {"type": "boolean", "description": "Whether that city is run by the computer."}
    Market:
      type: "object"
      required: ["merchant", "offers", "most_offers", "offered_worth", "most_offered_worth", "gains", "expected"]
      properties:
        merchant:
          type: "object"
          required: ["rate", "limit", "left", "renews_at"]
          properties:
            rate: {"type": "number", "description": "The share of the worth that he gives back."}
            limit: {"type": "number", "description": "The worth that he buys in a day."}
            left: {"type": "number"}
            renews_at: {"type": "integer"}
        offers: {"$ref": "#/components/schemas/Count"}
        most_offers: {"$ref": "#/components/schemas/Count"}
        offered_worth: {"type": "number"}
        most_offered_worth: {"type": "number"}
        gains:
          type: "object"
          required: ["limit", "gained", "left"]
          properties:
            limit: {"type": "number"}
            gained: {"type": "number"}
            left: {"type": "number"}
            eases_at: {"type": "integer", "description": "When the oldest gain stops counting."}
          description: "The worth gained from other people in the last `gain_days`: by uneven trades, transports and the plunder of former mates."
        expected: {"$ref": "#/components/schemas/Goods", "description": "What the town's caravans bring and its offers ask for."}
    MarketOffer:
      type: "object"
      required: ["offer", "give", "get", "since", "expires_at", "player", "name", "bot", "own", "give_worth", "get_worth"]
      properties:
        offer: {"$ref": "#/components/schemas/Id"}
        give: {"$ref": "#/components/schemas/Goods"}
        get: {"$ref": "#/components/schemas/Goods"}
        since: {"type": "integer"}
        expires_at: {"type": "integer"}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        bot: {"type": "boolean"}
        own: {"type": "boolean"}
        give_worth: {"type": "number"}
        get_worth: {"type": "number"}
        seconds: {"type": "integer", "description": "The caravans' time on the road."}
        no_room:
          $ref: "#/components/schemas/Goods"
          description: "The part of `give` that the viewer's stores could not hold: now, of an own offer, or else after the viewer's caravans."
        refusal: {"$ref": "#/components/schemas/Refusal", "description": "Why the viewer cannot take another's offer."}
      description: "`give` is what its maker gives, and `get` what a taker pays."
    MarketRow:
      type: "object"
      required: ["merchant_rate", "merchant_limit", "offers", "offered_worth"]
      properties:
        merchant_rate: {"type": "number"}
        merchant_limit: {"type": "integer"}
        offers: {"type": "integer"}
        offered_worth: {"type": "integer"}
    Member:
      type: "object"
      required: ["player", "name", "role", "since", "bot", "x", "y", "town_hall_level"]
      properties:
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        role: {"$ref": "#/components/schemas/Role"}
        since: {"type": "integer"}
        bot: {"type": "boolean"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        town_hall_level: {"type": "integer"}
        powers:
          type: "array"
          items: {"type": "string", "enum": ["admit", "set_open", "expel", "set_role"]}
          description: "What the viewer may do to this member, if anything."
        gone: {"type": "boolean", "description": "Banned, or long away."}
        attack_at: {"type": "integer", "description": "For mates only: when the next attack reaches this member's city."}
        starving: {"type": "boolean", "description": "Only for a mate who is a neighbour: hunger stays a secret among people."}
    Message:
      type: "object"
      required: ["id", "from", "text", "at"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        from: {"type": "string"}
        player: {"$ref": "#/components/schemas/Id"}
        text: {"type": "string"}
        at: {"type": "integer"}
        shares_report: {"type": "boolean"}
      description: "An announcement has no `player`, and an empty `from`."
    Mission: {"type": "string", "enum": ["attack", "gather", "scout", "reinforce", "transport"]}
    NeighboursRow:
      type: "object"
      required: ["town_hall_level", "building_level", "wall_level", "stores_filled"]
      properties:
        town_hall_level: {"type": "integer"}
        building_level: {"type": "integer"}
        wall_level: {"type": "integer"}
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
        stores_filled: {"type": "number"}
    Offer:
      type: "object"
      required: ["type", "width", "height", "price", "count", "limit", "gives"]
      properties:
        type: {"$ref": "#/components/schemas/BuildingType"}
        width: {"$ref": "#/components/schemas/Count"}
        height: {"$ref": "#/components/schemas/Count"}
        price: {"$ref": "#/components/schemas/Goods"}
        count: {"$ref": "#/components/schemas/Count"}
        limit: {"$ref": "#/components/schemas/Count"}
        gives: {"$ref": "#/components/schemas/Gives"}
        refusal: {"$ref": "#/components/schemas/Refusal"}
    OfferQuote:
      type: "object"
      required: ["give_worth", "get_worth"]
      properties:
        give_worth: {"type": "number"}
        get_worth: {"type": "number"}
        no_room:
          $ref: "#/components/schemas/Goods"
          description: "The part of `get` that the stores could not hold after the town's caravans."
        refusal: {"$ref": "#/components/schemas/Refusal"}
    Order:
      type: "object"
      required: ["id", "kind", "running", "starts_at", "done_at", "paid", "refunded_on_cancel", "lost_on_cancel"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        kind: {"type": "string", "enum": ["upgrade", "train", "craft"]}
        running: {"type": "boolean"}
        starts_at: {"type": "integer"}
        done_at: {"type": "integer"}
        paid: {"$ref": "#/components/schemas/Goods"}
        building: {"$ref": "#/components/schemas/Id"}
        level: {"type": "integer", "description": "The level that the building will have."}
        troop: {"$ref": "#/components/schemas/Troop"}
        count: {"$ref": "#/components/schemas/Count", "description": "The soldiers in training."}
        craft: {"$ref": "#/components/schemas/Craft"}
        refunded_on_cancel: {"$ref": "#/components/schemas/Goods"}
        lost_on_cancel: {"$ref": "#/components/schemas/Goods"}
        hurry:
          type: "object"
          required: ["seconds", "finishes_from", "price"]
          properties:
            seconds: {"type": "integer", "description": "The most that it takes off."}
            finishes_from: {"type": "integer", "description": "From this time on it ends the order at once."}
            price: {"$ref": "#/components/schemas/Goods"}
            missing: {"$ref": "#/components/schemas/Goods"}
          description: "What one `hurry` would do. Only a running order has it."
    Outpost:
      type: "object"
      required: ["x", "y", "kind", "own", "troops", "wall", "glory_per_hour", "shelters", "garrison", "attacks"]
      properties:
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        kind:
          $ref: "#/components/schemas/OutpostKind"
          description: "Its holders have the effects of the source `outpost_KIND`."
        circle: {"$ref": "#/components/schemas/Id", "description": "That holds it."}
        circle_name: {"type": "string"}
        own: {"type": "boolean", "description": "The viewer's Circle holds it."}
        held_since: {"type": "integer"}
        troops: {"$ref": "#/components/schemas/Troops", "description": "The garrison's, or else the Horde's."}
        horde_back_at: {"type": "integer", "description": "When the Horde will have filled it again."}
        wall: {"$ref": "#/components/schemas/Count"}
        wall_needs:
          $ref: "#/components/schemas/Count"
          description: "The goods, of any kind but crystals, that are missing for the wall's next level."
        glory_per_hour: {"type": "number", "description": "Shared by the soldiers stationed."}
        shelters: {"type": "boolean", "description": "It is near enough to give the viewer's city the source `outpost_near`."}
        garrison:
          type: "array"
          items: {"$ref": "#/components/schemas/OutpostArmy"}
          description: "For its holders alone: the armies that are stationed, or on their way to be."
        attacks: {"type": "array", "items": {"$ref": "#/components/schemas/OutpostArmy"}, "description": "On the road to it."}
        raid:
          type: "object"
          required: ["luck_steps", "win_chance", "winning_steps", "risk", "power", "enemy_power", "losses", "enemy_losses"]
          properties:
            luck_steps: {"$ref": "#/components/schemas/Count"}
            win_chance: {"type": "number"}
            winning_steps: {"$ref": "#/components/schemas/Count", "description": "Of `luck_steps`: the exact chance to win."}
            risk: {"type": "string", "enum": ["none", "low", "even", "high", "hopeless"]}
            power: {"type": "number"}
            enemy_power: {"type": "number"}
            losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
            enemy_losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
          description: "For its holders alone: the Horde's odds in its next raid, against the garrison as it is now."
    OutpostArmy:
      type: "object"
      required: ["march"]
      properties:
        player: {"$ref": "#/components/schemas/Id", "description": "Absent for the Horde."}
        name: {"type": "string"}
        bot: {"type": "boolean"}
        march: {"$ref": "#/components/schemas/Id"}
        troops:
          $ref: "#/components/schemas/Troops"
          description: "Absent for a player's attack, unless it is by the viewer's Circle."
        arrives_at: {"type": "integer", "description": "Absent once it is stationed."}
    OutpostKind: {"type": "string", "enum": ["ford", "pass", "abatis"]}
    OutpostsRow:
      type: "object"
      properties:
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
    PastSeason:
      type: "object"
      required: ["number", "result", "began_at", "ended_at", "players"]
      properties:
        number: {"$ref": "#/components/schemas/Count"}
        result: {"$ref": "#/components/schemas/SeasonResult"}
        began_at: {"type": "integer"}
        ended_at: {"type": "integer"}
        players: {"type": "integer"}
        winner: {"$ref": "#/components/schemas/ChroniclePlace", "description": "Only if Kiev was saved."}
        mine: {"$ref": "#/components/schemas/ChroniclePlace"}
    Person:
      type: "object"
      required: ["player", "name"]
      properties: {"player": {"$ref": "#/components/schemas/Id"}, "name": {"type": "string"}}
    Phrase:
      type: "object"
      required: ["en", "ru"]
      properties: {"en": {"type": "string"}, "ru": {"type": "string"}}
      description: "Plain text, in English and in Russian."
    Placing:
      type: "object"
      required: ["rank", "name", "score"]
      properties:
        rank: {"$ref": "#/components/schemas/Count"}
        name: {"type": "string"}
        score: {"type": "integer"}
        player: {"$ref": "#/components/schemas/Id"}
        bot: {"type": "boolean"}
        circle: {"$ref": "#/components/schemas/Id"}
        circle_name: {"type": "string"}
      description: "Of a player, who may be in a Circle, or of a Circle."
    Population:
      type: "object"
      required:
        - "total"
        - "civilians"
        - "workers"
        - "idle"
        - "free_workers"
        - "in_training"
        - "soldiers"
        - "housing_cap"
        - "reserve"
        - "recruitable"
        - "food_per_hour"
        - "growth_per_hour"
        - "starving"
        - "farmers_needed"
      properties:
        total: {"$ref": "#/components/schemas/Count"}
        civilians: {"$ref": "#/components/schemas/Count"}
        workers: {"$ref": "#/components/schemas/Count"}
        idle: {"$ref": "#/components/schemas/Count"}
        free_workers: {"$ref": "#/components/schemas/Count", "description": "The idle who may take a job."}
        in_training: {"$ref": "#/components/schemas/Count"}
        soldiers: {"$ref": "#/components/schemas/Count"}
        housing_cap: {"$ref": "#/components/schemas/Count"}
        reserve: {"$ref": "#/components/schemas/Count"}
        recruitable: {"$ref": "#/components/schemas/Count"}
        food_per_hour: {"type": "number", "description": "What everyone eats."}
        growth_per_hour: {"type": "number", "description": "0 while starving or out of housing."}
        starving: {"type": "boolean"}
        farmers_needed: {"$ref": "#/components/schemas/Count", "description": "The fewest farmers whose harvest covers the meals."}
        starving_since: {"type": "integer"}
        famine_at: {"type": "integer", "description": "When food runs out if nothing is done, births counted. Absent if it lasts 30 days."}
        next_birth_at: {"type": "integer"}
        full_at: {"type": "integer", "description": "When a growing city fills its housing, if its food lasts."}
        famine: {"$ref": "#/components/schemas/Famine"}
        at_gate:
          $ref: "#/components/schemas/Count"
          description: "Settlers and freed captives who wait for housing. They are not in `total`."
        led_away:
          $ref: "#/components/schemas/Count"
          description: "Civilians in captivity, whose housing is kept. They are not in `total`."
        smiths: {"$ref": "#/components/schemas/Count", "description": "The workers who are at the Smithy, and in none of `jobs`."}
    Problem:
      type: "object"
      required: ["type", "title", "status", "code", "detail"]
      properties:
        type: {"type": "string"}
        title: {"type": "string"}
        status: {"type": "integer"}
        code: {"$ref": "#/components/schemas/Code"}
        detail: {"type": "string", "description": "The cause, in English."}
        missing: {"$ref": "#/components/schemas/Goods"}
        town_hall_level: {"type": "integer", "description": "The level that would lift `town_hall_too_low` or `too_many`, if one does."}
        barracks_level: {"type": "integer", "description": "The level that would lift `barracks_too_low`."}
        smithy_level: {"type": "integer", "description": "The level that would lift `smithy_too_low`."}
        available_at: {"type": "integer"}
        limit: {"$ref": "#/components/schemas/Count", "description": "The count that may not be passed."}
        deposit: {"$ref": "#/components/schemas/Resource"}
        reason: {"type": "string", "description": "With `banned`: the moderator's words, which may be empty."}
    Quality: {"type": "string", "enum": ["might", "wit", "heart"]}
    Quest:
      type: "object"
      required: ["id", "goal", "amount", "reward", "progress", "done", "claimed"]
      properties:
        id: {"type": "string"}
        goal:
          type: "string"
          enum:
            - "build"
            - "level"
            - "workers"
            - "people"
            - "train"
            - "garrison"
            - "camps"
            - "camp_level"
            - "send_gatherers"
            - "gather"
            - "scout"
            - "raid"
            - "circle"
            - "mine"
            - "exchange"
            - "offer"
            - "bogatyr"
            - "bogatyr_level"
            - "journeys"
            - "bylinas"
            - "repel"
            - "rescue"
            - "outpost_glory"
            - "kiev_glory"
            - "charter"
            - "craft"
            - "feast"
            - "rally"
          description: "What `amount` counts; docs/modules/quests.md explains each."
        building: {"$ref": "#/components/schemas/BuildingType"}
        troop: {"$ref": "#/components/schemas/Troop"}
        amount: {"$ref": "#/components/schemas/Count"}
        reward: {"$ref": "#/components/schemas/Goods"}
        progress: {"$ref": "#/components/schemas/Count"}
        done: {"type": "boolean"}
        claimed: {"type": "boolean"}
        lost_on_claim: {"$ref": "#/components/schemas/Goods"}
        again: {"type": "boolean", "description": "It is claimed, and the city that has started over since has yet to come as far."}
        progress_again: {"$ref": "#/components/schemas/Count", "description": "With `again`, how far that city has come. Absent for 0."}
    QuestsRow:
      type: "object"
      required: ["quest", "goal", "amount"]
      properties:
        quest: {"type": "string"}
        goal:
          type: "string"
          enum:
            - "build"
            - "level"
            - "workers"
            - "people"
            - "train"
            - "garrison"
            - "camps"
            - "camp_level"
            - "send_gatherers"
            - "gather"
            - "scout"
            - "raid"
            - "circle"
            - "mine"
            - "exchange"
            - "offer"
            - "bogatyr"
            - "bogatyr_level"
            - "journeys"
            - "bylinas"
            - "repel"
            - "rescue"
            - "outpost_glory"
            - "kiev_glory"
            - "charter"
            - "craft"
            - "feast"
            - "rally"
        building: {"$ref": "#/components/schemas/BuildingType"}
        troop: {"$ref": "#/components/schemas/Troop"}
        amount: {"type": "integer"}
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        act: {"type": "string", "enum": ["any", "peace", "raids", "siege"]}
    Raid:
      type: "object"
      required:
        - "since"
        - "x"
        - "y"
        - "troops"
        - "defenders"
        - "wall"
        - "starving"
        - "odds"
        - "infantry_short"
        - "may_change"
        - "tribute"
        - "missing"
        - "glory"
        - "spoils"
        - "captives"
      properties:
        arrives_at: {"type": "integer"}
        since: {"type": "integer"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        troops: {"$ref": "#/components/schemas/Troops"}
        defenders:
          $ref: "#/components/schemas/Troops"
          description: "Who will be at home then if no order is given: with guests, and with those who are trained, healed or back by then."
        wall: {"$ref": "#/components/schemas/Count"}
        starving: {"type": "boolean"}
        odds:
          type: "object"
          required: ["luck_steps", "win_chance", "winning_steps", "risk", "power", "enemy_power", "losses", "enemy_losses"]
          properties:
            luck_steps: {"$ref": "#/components/schemas/Count"}
            win_chance: {"type": "number"}
            winning_steps: {"$ref": "#/components/schemas/Count", "description": "Of `luck_steps`: the exact chance to win."}
            risk: {"type": "string", "enum": ["none", "low", "even", "high", "hopeless"]}
            power: {"type": "number"}
            enemy_power: {"type": "number"}
            losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
            enemy_losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
          description: "The raiders', as they attack: `win_chance` is the chance that the town falls."
        infantry_short: {"$ref": "#/components/schemas/Count", "description": "How many more infantry would make the town's victory certain."}
        may_change: {"type": "boolean", "description": "A battle or a mate's army comes first, and is not counted."}
        tribute: {"$ref": "#/components/schemas/Goods"}
        missing: {"$ref": "#/components/schemas/Goods", "description": "The part of it that the stores will lack then."}
        glory:
          $ref: "#/components/schemas/Count"
          description: "For a victory, as are the `spoils`. Guests earn a part if the town needs them."
        spoils: {"$ref": "#/components/schemas/Goods"}
        captives: {"$ref": "#/components/schemas/Count", "description": "Whom a defeat would cost."}
    RaidOutcome:
      type: "string"
      enum: ["repelled", "tribute_paid", "captives_taken", "captives_home", "captives_freed", "captives_lost", "mate_defended"]
    RaidsRow:
      type: "object"
      required: ["glory"]
      properties:
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        glory: {"type": "integer"}
    Rally:
      type: "object"
      required: ["march", "player", "x", "y", "target", "since", "arrives_at", "troops", "armies", "room", "joined"]
      properties:
        march: {"$ref": "#/components/schemas/Id", "description": "The opener's march, which `join` names."}
        player: {"$ref": "#/components/schemas/Id", "description": "The opener."}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        target: {"$ref": "#/components/schemas/Target"}
        name: {"type": "string", "description": "Of the city that it is bound for."}
        since: {"type": "integer"}
        arrives_at: {"type": "integer", "description": "The blow."}
        troops: {"$ref": "#/components/schemas/Troops", "description": "Of all its armies."}
        armies:
          type: "array"
          items:
            type: "object"
            required: ["player", "name", "march", "troops", "from", "since", "seconds"]
            properties:
              player: {"$ref": "#/components/schemas/Id"}
              name: {"type": "string"}
              bot: {"type": "boolean"}
              march: {"$ref": "#/components/schemas/Id"}
              troops: {"$ref": "#/components/schemas/Troops"}
              from:
                type: "object"
                required: ["x", "y"]
                properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
                description: "Its city."
              since: {"type": "integer"}
              seconds: {"type": "integer", "description": "On the road, after which it waits for the blow."}
          description: "The opener's first."
        room: {"$ref": "#/components/schemas/Count", "description": "How many more mates may join."}
        joined: {"type": "boolean", "description": "The viewer has an army in it."}
        odds:
          type: "object"
          required: ["luck_steps", "win_chance", "winning_steps", "risk", "power", "enemy_power", "losses", "enemy_losses"]
          properties:
            luck_steps: {"$ref": "#/components/schemas/Count"}
            win_chance: {"type": "number"}
            winning_steps: {"$ref": "#/components/schemas/Count", "description": "Of `luck_steps`: the exact chance to win."}
            risk: {"type": "string", "enum": ["none", "low", "even", "high", "hopeless"]}
            power: {"type": "number"}
            enemy_power: {"type": "number"}
            losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
            enemy_losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
          description: "Of these armies against the target as the viewer knows it now. Absent for a city that the viewer has not scouted."
    Rankings:
      type: "object"
      required: ["total", "rankings"]
      properties:
        total: {"$ref": "#/components/schemas/Count"}
        rankings: {"type": "array", "items": {"$ref": "#/components/schemas/Placing"}}
        mine: {"$ref": "#/components/schemas/Placing"}
    Rates:
      type: "object"
      required: ["per_hour", "civilians"]
      properties:
        per_hour:
          type: "object"
          required: ["wood", "food", "stone", "metal", "gold", "crystals"]
          properties:
            wood: {"type": "number"}
            food: {"type": "number"}
            stone: {"type": "number"}
            metal: {"type": "number"}
            gold: {"type": "number"}
            crystals: {"type": "number"}
          description: "Of each resource, net of meals and famine."
        famine_at: {"type": "integer", "description": "When food runs out. Absent if it lasts 30 days."}
        civilians: {"$ref": "#/components/schemas/Count"}
    RealmMap:
      type: "object"
      required: ["x", "y", "radius", "stride", "spacing", "towns", "lands", "outposts", "roads"]
      properties:
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        radius: {"$ref": "#/components/schemas/Count", "description": "Of the square that is shown, in tiles."}
        stride:
          $ref: "#/components/schemas/Count"
          description: "1 if every town there is listed. Otherwise one in this many is, along either axis."
        spacing: {"$ref": "#/components/schemas/Count", "description": "The tiles between listed towns, on average."}
        towns:
          type: "array"
          items: {"$ref": "#/components/schemas/Holding"}
          description: "The viewer's own and their Circle's, wherever they are, then up to 961 others."
        lands:
          type: "array"
          items:
            type: "object"
            required: ["circle", "name", "towns"]
            properties:
              circle: {"$ref": "#/components/schemas/Id"}
              name: {"type": "string"}
              towns: {"$ref": "#/components/schemas/Count", "description": "Of those listed."}
          description: "The viewer's Circle, then those with the most towns listed; 12 at most."
        outposts: {"type": "array", "items": {"$ref": "#/components/schemas/Holding"}, "description": "Up to 128, evenly."}
        roads:
          type: "array"
          items:
            type: "object"
            required: ["from", "to"]
            properties:
              from:
                type: "object"
                required: ["x", "y"]
                properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
              to:
                type: "object"
                required: ["x", "y"]
                properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
          description: "Up to 64 of the Horde's raids: on the viewer's Circle, then on outposts and neighbours. Those on other people are theirs to know."
    Refusal:
      type: "object"
      required: ["code", "detail"]
      properties:
        code: {"$ref": "#/components/schemas/Code"}
        detail: {"type": "string", "description": "The cause, in English."}
        missing: {"$ref": "#/components/schemas/Goods"}
        town_hall_level: {"type": "integer", "description": "The level that would lift `town_hall_too_low` or `too_many`, if one does."}
        barracks_level: {"type": "integer", "description": "The level that would lift `barracks_too_low`."}
        smithy_level: {"type": "integer", "description": "The level that would lift `smithy_too_low`."}
        available_at: {"type": "integer"}
        limit: {"$ref": "#/components/schemas/Count", "description": "The count that may not be passed."}
        deposit: {"$ref": "#/components/schemas/Resource"}
    Regiment:
      type: "object"
      required: ["number", "kind", "troops"]
      properties:
        number: {"type": "integer"}
        kind: {"$ref": "#/components/schemas/RegimentKind"}
        troops: {"$ref": "#/components/schemas/Troops"}
    RegimentKind: {"type": "string", "enum": ["spears", "bows", "riders", "kalin"]}
    RegimentsRow:
      type: "object"
      properties:
        infantry: {"type": "integer"}
        archer: {"type": "integer"}
        cavalry: {"type": "integer"}
        siege: {"type": "integer"}
    Report:
      type: "object"
      required: ["id", "owner", "kind", "at", "read"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        owner: {"$ref": "#/components/schemas/Id", "description": "The player whose report it is."}
        kind: {"type": "string", "enum": ["battle", "gathered", "turned_back", "scout", "transport", "trade", "horde"]}
        at: {"type": "integer"}
        read: {"type": "boolean"}
        march: {"$ref": "#/components/schemas/Id"}
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        target: {"$ref": "#/components/schemas/Target"}
        reason: {"$ref": "#/components/schemas/TurnReason"}
        cargo: {"$ref": "#/components/schemas/Goods"}
        battle_id: {"$ref": "#/components/schemas/Id"}
        attacker: {"$ref": "#/components/schemas/Id"}
        battle: {"$ref": "#/components/schemas/Battle"}
        loot: {"$ref": "#/components/schemas/Goods"}
        wounded: {"$ref": "#/components/schemas/Troops"}
        own_losses: {"$ref": "#/components/schemas/Troops"}
        rallied:
          type: "boolean"
          description: "The owner's army was one of several that attacked. `loot` and `own_losses` are its part."
        captives: {"$ref": "#/components/schemas/Count", "description": "Freed from the camp, and sent to the owner's gate."}
        bogatyr: {"$ref": "#/components/schemas/BogatyrId", "description": "Who led the owner's soldiers, or guarded the owner's city."}
        companies:
          type: "array"
          items:
            type: "object"
            required: ["side", "troops", "starving", "tired", "losses", "power"]
            properties:
              side: {"type": "string", "enum": ["attacker", "defender"]}
              player: {"$ref": "#/components/schemas/Id"}
              troops: {"$ref": "#/components/schemas/Troops"}
              starving: {"type": "boolean"}
              tired: {"type": "boolean"}
              bonus:
                type: "object"
                properties:
                  infantry: {"type": "integer"}
                  archer: {"type": "integer"}
                  cavalry: {"type": "integer"}
                  siege: {"type": "integer"}
              losses: {"$ref": "#/components/schemas/Troops"}
              power: {"type": "number"}
              bogatyr:
                $ref: "#/components/schemas/BogatyrId"
                description: "Who led it. A town's guard is named to its owner and to the attackers."
              name: {"type": "string", "description": "Of its owner, if still in the realm."}
              bot: {"type": "boolean"}
          description: "Attackers first. Only where a side had more than one, or the enemy a bogatyr."
        home:
          type: "object"
          required: ["at", "troops", "stored", "lost"]
          properties:
            at: {"type": "integer"}
            troops: {"$ref": "#/components/schemas/Troops"}
            stored: {"$ref": "#/components/schemas/Goods"}
            lost: {"$ref": "#/components/schemas/Goods"}
          description: "Added when the army is back. `lost` is what the stores had no room for."
        sender: {"$ref": "#/components/schemas/Id", "description": "Of scouts or a transport."}
        intel: {"$ref": "#/components/schemas/Intel"}
        earlier_visits:
          $ref: "#/components/schemas/Count"
          description: "Of the same sender's scouts to the owner's city, whose reports this one replaces."
        lost: {"$ref": "#/components/schemas/Goods"}
        power_after_luck: {"type": "number", "description": "The attacker's. Absent where `battle.luck` is."}
        dead: {"$ref": "#/components/schemas/Count", "description": "The owner's losses less the wounded, if any."}
        regrowth_seconds:
          type: "integer"
          description: "How long a fed city with housing to spare takes to replace these soldiers. Absent if it never does."
        name: {"type": "string", "description": "Of the other side, if it is a city that is still in the realm."}
        bot: {"type": "boolean", "description": "Whether the other side is run by the computer."}
        host_name: {"type": "string", "description": "Of the Circle-mate whose city the owner's army defended."}
        trade:
          type: "object"
          required: ["give", "get"]
          properties:
            offer: {"$ref": "#/components/schemas/Id"}
            partner: {"$ref": "#/components/schemas/Id"}
            give: {"$ref": "#/components/schemas/Goods", "description": "The player's side of the trade."}
            get: {"$ref": "#/components/schemas/Goods"}
            stored:
              $ref: "#/components/schemas/Goods"
              description: "What came into the stores: `get`, or `give` of an offer that nobody took."
            lost: {"$ref": "#/components/schemas/Goods", "description": "What they had no room for."}
            taker: {"type": "boolean", "description": "In `offer_taken`, for the one who took it."}
          description: "Without `partner`, the offer expired and its goods came back."
        raid:
          type: "object"
          required: ["outcome", "x", "y"]
          properties:
            outcome: {"$ref": "#/components/schemas/RaidOutcome"}
            x: {"$ref": "#/components/schemas/Count"}
            "y": {"$ref": "#/components/schemas/Count"}
            goods: {"$ref": "#/components/schemas/Goods", "description": "The spoils stored, or the tribute."}
            lost: {"$ref": "#/components/schemas/Goods"}
            glory: {"$ref": "#/components/schemas/Count"}
            captives: {"$ref": "#/components/schemas/Count"}
            other:
              $ref: "#/components/schemas/Id"
              description: "Who freed the player's people, or whose people the player freed or defended."
            until: {"type": "integer", "description": "When the captives' camp moves on."}
      description: "Its `kind` says which other members it has."
    Resource: {"type": "string", "enum": ["wood", "food", "stone", "metal", "gold", "crystals"]}
    ResourcesRow:
      type: "object"
      required: ["kit", "cap", "cap_growth", "town_hall_per_hour", "gather_per_hour", "worth"]
      properties:
        kit: {"type": "integer"}
        cap: {"type": "integer"}
        store: {"$ref": "#/components/schemas/BuildingType"}
        cap_growth: {"type": "number"}
        town_hall_per_hour: {"type": "number"}
        gather_per_hour: {"type": "number"}
        worth: {"type": "number"}
    Ride:
      type: "object"
      required: ["journey", "title", "hook", "answered", "place", "road", "bogatyr", "since"]
      properties:
        journey: {"type": "string"}
        title: {"$ref": "#/components/schemas/Phrase"}
        hook: {"$ref": "#/components/schemas/Phrase"}
        bylina: {"$ref": "#/components/schemas/BogatyrId", "description": "Whose bylina it is a part of."}
        part: {"$ref": "#/components/schemas/Count"}
        parts: {"$ref": "#/components/schemas/Count"}
        answered: {"$ref": "#/components/schemas/Count", "description": "The scenes that are behind it."}
        place: {"$ref": "#/components/schemas/ScenePlace", "description": "Of its next scene."}
        road: {"$ref": "#/components/schemas/Count", "description": "The seconds of riding to that scene."}
        bogatyr: {"$ref": "#/components/schemas/BogatyrId"}
        wounded: {"type": "boolean"}
        since: {"type": "integer", "description": "When the last road began."}
        arrives_at: {"type": "integer", "description": "On the road. At a scene, the members below replace it."}
        text: {"$ref": "#/components/schemas/Phrase"}
        figures:
          type: "array"
          items: {"type": "object", "required": ["figure"], "properties": {"figure": {"$ref": "#/components/schemas/SceneFigure"}}}
        choices: {"type": "array", "items": {"$ref": "#/components/schemas/SceneChoice"}}
    Rider:
      type: "object"
      required: ["bogatyr", "journey", "from", "to", "since"]
      properties:
        bogatyr: {"$ref": "#/components/schemas/BogatyrId"}
        journey: {"type": "string"}
        from:
          type: "object"
          required: ["x", "y"]
          properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
        to:
          type: "object"
          required: ["x", "y"]
          properties: {"x": {"$ref": "#/components/schemas/Count"}, "y": {"$ref": "#/components/schemas/Count"}}
        since: {"type": "integer"}
        arrives_at: {"type": "integer", "description": "Absent while a scene waits for its answer."}
      description: "A bogatyr on a journey. No rule reads the tiles, which are for show."
    Role: {"type": "string", "enum": ["member", "elder", "leader"]}
    Rules:
      type: "object"
      required:
        - "speed"
        - "map_size"
        - "difficulty"
        - "constants"
        - "stats"
        - "effects"
        - "buildings"
        - "levels"
        - "resources"
        - "jobs"
        - "troops"
        - "crafts"
        - "charters"
        - "feasts"
        - "losses"
        - "market"
        - "glory"
        - "outposts"
        - "regiments"
        - "bogatyrs"
        - "bogatyr_levels"
        - "journey_levels"
        - "lairs"
        - "quests"
        - "raids"
        - "neighbours"
        - "characters"
        - "difficulties"
      properties:
        speed: {"$ref": "#/components/schemas/Count", "description": "Game seconds in a real second."}
        map_size: {"$ref": "#/components/schemas/Count"}
        difficulty:
          type: "string"
          enum: ["normal", "easy", "hard"]
          description: "The line of `difficulties` that the neighbours follow."
        constants:
          type: "object"
          required:
            - "restart_days"
            - "season_peace_share"
            - "season_siege_share"
            - "latecomer_settlers"
            - "latecomer_days"
            - "plot_side"
            - "home_camp_tiles"
            - "both_deposits_share"
            - "camp_density"
            - "node_density"
            - "tired_after_minutes"
            - "camp_bandits"
            - "camp_growth"
            - "camp_return_minutes"
            - "loot_per_bandit"
            - "crystals_per_camp_level"
            - "node_min"
            - "node_max"
            - "gather_hours"
            - "node_refill_hours"
            - "plunder_share"
            - "plunder_safe_share"
            - "attack_warning_minutes"
            - "rally_hours"
            - "rally_joiners"
            - "protection_hours"
            - "truce_hours"
            - "grudge_hours"
            - "size_gap_levels"
            - "scout_share"
            - "aid_town_hall_level"
            - "rivals_kept"
            - "defeat_hours"
            - "person_worth"
            - "truce_again_days"
            - "plunder_hours"
            - "plunder_limit"
            - "newcomer_season_parts"
            - "housing_base"
            - "housing_per_town_hall_level"
            - "housing_per_house_level"
            - "grid_size"
            - "upgrade_queue"
            - "yield_per_level"
            - "hurry_seconds"
            - "hurry_crystals"
            - "training_queue"
            - "training_cut_per_level"
            - "wounded_share"
            - "wounded_hours"
            - "garrison_hours"
            - "growth_per_hour"
            - "food_per_civilian"
            - "food_per_recruit"
            - "food_per_soldier"
            - "food_per_wounded"
            - "famine_production"
            - "reserve_may_work"
            - "max_offline_hours"
            - "famine_history_hours"
            - "presence_minutes"
            - "people_per_soldier"
            - "start_civilians"
            - "gone_days"
            - "vacation_notice_hours"
            - "vacation_min_days"
            - "vacation_max_days"
            - "vacation_days"
            - "craft_queue"
            - "feast_town_hall_level"
            - "feast_hours"
            - "feast_every_hours"
            - "captives_from_level"
            - "captives_in_camp"
            - "captives_per_camp_level"
            - "captives_per_day"
            - "glory_per_captive"
            - "famine_battle"
            - "counter_bonus"
            - "fatigue_battle"
            - "bonus_min"
            - "bonus_max"
            - "wall_bonus"
            - "siege_per_wall_level"
            - "luck"
            - "luck_steps"
            - "risk_low_from"
            - "risk_even_from"
            - "letter_characters"
            - "letters_kept"
            - "reports_kept"
            - "realm_reports_kept"
            - "circle_size"
            - "circle_applicants"
            - "expelled_hours"
            - "message_characters"
            - "messages_kept"
            - "messages_in_burst"
            - "burst_seconds"
            - "blocks_kept"
            - "merchant_best_rate"
            - "offer_ratio"
            - "offer_hours"
            - "offer_sight_tiles"
            - "caravan_seconds_per_tile"
            - "caravans_at_once"
            - "gain_days"
            - "gain_output_days"
            - "former_mate_days"
            - "bot_keeps_ore"
            - "bot_offer_wait_hours"
            - "towns_per_outpost"
            - "least_outposts"
            - "outpost_horde_first"
            - "outpost_horde_last"
            - "outpost_horde_return_hours"
            - "outpost_warning_hours"
            - "outpost_raid_hours"
            - "outpost_raid_warning_hours"
            - "outpost_raid_share"
            - "outpost_glory_per_hour"
            - "outpost_wall"
            - "outpost_wall_goods"
            - "outpost_wall_growth"
            - "outpost_shelter_tiles"
            - "kiev_visited_days"
            - "kiev_town_hall_level"
            - "kiev_host_per_person"
            - "kiev_goods_per_person"
            - "kiev_holds_share"
            - "kiev_regiment_towns"
            - "kiev_guard_share"
            - "kiev_guard_towns"
            - "kiev_glory_per_foe"
            - "kiev_glory_per_good"
            - "second_bogatyr_town_hall"
            - "third_bogatyr_town_hall"
            - "bogatyr_rest_minutes"
            - "bogatyr_swap_hours"
            - "victory_experience"
            - "bylina_experience"
            - "journey_offers"
            - "journey_offer_hours"
            - "opening_wound_minutes"
            - "test_chance"
            - "test_chance_per_point"
            - "test_chance_least"
            - "test_chance_most"
            - "absence_minutes"
            - "raid_every_hours"
            - "raid_spread_hours"
            - "raid_warning_hours"
            - "raid_spares_days"
            - "raid_road_tiles"
            - "raid_growth"
            - "raid_spoils_per_raider"
            - "tribute_rise"
            - "captives_share"
            - "captives_hours"
            - "captives_guard_share"
            - "rescue_glory_share"
            - "rescue_glory_per_week"
            - "chronicle_entries_kept"
            - "chronicle_least_level"
            - "chronicle_least_fallen"
            - "bot_waking_hours"
            - "bot_visit_turns"
            - "bot_turn_minutes"
            - "bot_sight_tiles"
            - "bot_rest_hours"
            - "bot_circle_size"
            - "bot_alarm_seconds"
            - "bot_guard_share"
            - "bot_wary_guard_share"
            - "bot_wary_army_share"
            - "bot_grudge_days"
            - "bot_answer_chance"
            - "bot_scout_again_hours"
            - "bot_bread"
            - "bot_bread_hours"
            - "bot_people_circle_size"
            - "bot_rally_hours"
            - "bot_rally_share"
            - "bot_keeps_for_outpost"
          properties:
            restart_days: {"type": "integer"}
            season_peace_share: {"type": "number"}
            season_siege_share: {"type": "number"}
            latecomer_settlers: {"type": "integer"}
            latecomer_days: {"type": "integer"}
            plot_side: {"type": "integer"}
            home_camp_tiles: {"type": "integer"}
            both_deposits_share: {"type": "number"}
            camp_density: {"type": "number"}
            node_density: {"type": "number"}
            tired_after_minutes: {"type": "integer"}
            camp_bandits: {"type": "integer"}
            camp_growth: {"type": "number"}
            camp_return_minutes: {"type": "integer"}
            loot_per_bandit: {"type": "integer"}
            crystals_per_camp_level: {"type": "integer"}
            node_min: {"type": "integer"}
            node_max: {"type": "integer"}
            gather_hours: {"type": "integer"}
            node_refill_hours: {"type": "integer"}
            plunder_share: {"type": "number"}
            plunder_safe_share: {"type": "number"}
            attack_warning_minutes: {"type": "integer"}
            rally_hours: {"type": "integer"}
            rally_joiners: {"type": "integer"}
            protection_hours: {"type": "integer"}
            truce_hours: {"type": "integer"}
            grudge_hours: {"type": "integer"}
            size_gap_levels: {"type": "integer"}
            scout_share: {"type": "number"}
            aid_town_hall_level: {"type": "integer"}
            rivals_kept: {"type": "integer"}
            defeat_hours: {"type": "integer"}
            person_worth: {"type": "number"}
            truce_again_days: {"type": "integer"}
            plunder_hours: {"type": "integer"}
            plunder_limit: {"type": "number"}
            newcomer_season_parts: {"type": "integer"}
            housing_base: {"type": "integer"}
            housing_per_town_hall_level: {"type": "integer"}
            housing_per_house_level: {"type": "integer"}
            grid_size: {"type": "integer"}
            upgrade_queue: {"type": "integer"}
            yield_per_level: {"type": "number"}
            hurry_seconds: {"type": "integer"}
            hurry_crystals: {"type": "integer"}
            training_queue: {"type": "integer"}
            training_cut_per_level: {"type": "number"}
            wounded_share: {"type": "number"}
            wounded_hours: {"type": "integer"}
            garrison_hours: {"type": "integer"}
            growth_per_hour: {"type": "number"}
            food_per_civilian: {"type": "number"}
            food_per_recruit: {"type": "number"}
            food_per_soldier: {"type": "number"}
            food_per_wounded: {"type": "number"}
            famine_production: {"type": "number"}
            reserve_may_work: {"type": "boolean"}
            max_offline_hours: {"type": "integer"}
            famine_history_hours: {"type": "integer"}
            presence_minutes: {"type": "integer"}
            people_per_soldier: {"type": "integer"}
            start_civilians: {"type": "integer"}
            gone_days: {"type": "integer"}
            vacation_notice_hours: {"type": "integer"}
            vacation_min_days: {"type": "integer"}
            vacation_max_days: {"type": "integer"}
            vacation_days: {"type": "integer"}
            craft_queue: {"type": "integer"}
            feast_town_hall_level: {"type": "integer"}
            feast_hours: {"type": "integer"}
            feast_every_hours: {"type": "integer"}
            captives_from_level: {"type": "integer"}
            captives_in_camp: {"type": "integer"}
            captives_per_camp_level: {"type": "integer"}
            captives_per_day: {"type": "integer"}
            glory_per_captive: {"type": "number"}
            famine_battle: {"type": "number"}
            counter_bonus: {"type": "number"}
            fatigue_battle: {"type": "number"}
            bonus_min: {"type": "number"}
            bonus_max: {"type": "number"}
            wall_bonus: {"type": "number"}
            siege_per_wall_level: {"type": "integer"}
            luck: {"type": "number"}
            luck_steps: {"type": "integer"}
            risk_low_from: {"type": "number"}
            risk_even_from: {"type": "number"}
            letter_characters: {"type": "integer"}
            letters_kept: {"type": "integer"}
            reports_kept: {"type": "integer"}
            realm_reports_kept: {"type": "integer"}
            circle_size: {"type": "integer"}
            circle_applicants: {"type": "integer"}
            expelled_hours: {"type": "integer"}
            message_characters: {"type": "integer"}
            messages_kept: {"type": "integer"}
            messages_in_burst: {"type": "integer"}
            burst_seconds: {"type": "integer"}
            blocks_kept: {"type": "integer"}
            merchant_best_rate: {"type": "number"}
            offer_ratio: {"type": "number"}
            offer_hours: {"type": "integer"}
            offer_sight_tiles: {"type": "integer"}
            caravan_seconds_per_tile: {"type": "integer"}
            caravans_at_once: {"type": "integer"}
            gain_days: {"type": "integer"}
            gain_output_days: {"type": "number"}
            former_mate_days: {"type": "integer"}
            bot_keeps_ore: {"type": "number"}
            bot_offer_wait_hours: {"type": "integer"}
            towns_per_outpost: {"type": "integer"}
            least_outposts: {"type": "integer"}
            outpost_horde_first: {"type": "integer"}
            outpost_horde_last: {"type": "integer"}
            outpost_horde_return_hours: {"type": "integer"}
            outpost_warning_hours: {"type": "integer"}
            outpost_raid_hours: {"type": "integer"}
            outpost_raid_warning_hours: {"type": "integer"}
            outpost_raid_share: {"type": "number"}
            outpost_glory_per_hour: {"type": "number"}
            outpost_wall: {"type": "integer"}
            outpost_wall_goods: {"type": "integer"}
            outpost_wall_growth: {"type": "number"}
            outpost_shelter_tiles: {"type": "integer"}
            kiev_visited_days: {"type": "integer"}
            kiev_town_hall_level: {"type": "integer"}
            kiev_host_per_person: {"type": "number"}
            kiev_goods_per_person: {"type": "number"}
            kiev_holds_share: {"type": "number"}
            kiev_regiment_towns: {"type": "number"}
            kiev_guard_share: {"type": "number"}
            kiev_guard_towns: {"type": "number"}
            kiev_glory_per_foe: {"type": "number"}
            kiev_glory_per_good: {"type": "number"}
            second_bogatyr_town_hall: {"type": "integer"}
            third_bogatyr_town_hall: {"type": "integer"}
            bogatyr_rest_minutes: {"type": "integer"}
            bogatyr_swap_hours: {"type": "integer"}
            victory_experience: {"type": "integer"}
            bylina_experience: {"type": "integer"}
            journey_offers: {"type": "integer"}
            journey_offer_hours: {"type": "integer"}
            opening_wound_minutes: {"type": "integer"}
            test_chance: {"type": "number"}
            test_chance_per_point: {"type": "number"}
            test_chance_least: {"type": "number"}
            test_chance_most: {"type": "number"}
            absence_minutes: {"type": "integer"}
            raid_every_hours: {"type": "integer"}
            raid_spread_hours: {"type": "integer"}
            raid_warning_hours: {"type": "integer"}
            raid_spares_days: {"type": "integer"}
            raid_road_tiles: {"type": "integer"}
            raid_growth: {"type": "number"}
            raid_spoils_per_raider: {"type": "integer"}
            tribute_rise: {"type": "number"}
            captives_share: {"type": "number"}
            captives_hours: {"type": "integer"}
            captives_guard_share: {"type": "number"}
            rescue_glory_share: {"type": "number"}
            rescue_glory_per_week: {"type": "integer"}
            chronicle_entries_kept: {"type": "integer"}
            chronicle_least_level: {"type": "integer"}
            chronicle_least_fallen: {"type": "integer"}
            bot_waking_hours: {"type": "integer"}
            bot_visit_turns: {"type": "integer"}
            bot_turn_minutes: {"type": "integer"}
            bot_sight_tiles: {"type": "integer"}
            bot_rest_hours: {"type": "integer"}
            bot_circle_size: {"type": "integer"}
            bot_alarm_seconds: {"type": "integer"}
            bot_guard_share: {"type": "number"}
            bot_wary_guard_share: {"type": "number"}
            bot_wary_army_share: {"type": "number"}
            bot_grudge_days: {"type": "integer"}
            bot_answer_chance: {"type": "number"}
            bot_scout_again_hours: {"type": "integer"}
            bot_bread: {"type": "integer"}
            bot_bread_hours: {"type": "integer"}
            bot_people_circle_size: {"type": "integer"}
            bot_rally_hours: {"type": "integer"}
            bot_rally_share: {"type": "number"}
            bot_keeps_for_outpost: {"type": "number"}
        stats:
          type: "object"
          required:
            - "yield"
            - "dues"
            - "gathering"
            - "cap"
            - "housing"
            - "places"
            - "growth"
            - "meals"
            - "building_price"
            - "building_time"
            - "training_price"
            - "training_time"
            - "hurry_price"
            - "craft_time"
            - "captives"
            - "feast_price"
            - "feast_settlers"
            - "feast_glory"
            - "healing_time"
            - "merchant_rate"
            - "merchant_limit"
            - "caravan_speed"
            - "journey_chance"
            - "journey_settlers"
            - "march_speed"
            - "carrying"
            - "raid_size"
            - "attack"
            - "defence"
            - "garrison_defence"
          properties:
            yield: {"$ref": "#/components/schemas/StatsRow"}
            dues: {"$ref": "#/components/schemas/StatsRow"}
            gathering: {"$ref": "#/components/schemas/StatsRow"}
            cap: {"$ref": "#/components/schemas/StatsRow"}
            housing: {"$ref": "#/components/schemas/StatsRow"}
            places: {"$ref": "#/components/schemas/StatsRow"}
            growth: {"$ref": "#/components/schemas/StatsRow"}
            meals: {"$ref": "#/components/schemas/StatsRow"}
            building_price: {"$ref": "#/components/schemas/StatsRow"}
            building_time: {"$ref": "#/components/schemas/StatsRow"}
            training_price: {"$ref": "#/components/schemas/StatsRow"}
            training_time: {"$ref": "#/components/schemas/StatsRow"}
            hurry_price: {"$ref": "#/components/schemas/StatsRow"}
            craft_time: {"$ref": "#/components/schemas/StatsRow"}
            captives: {"$ref": "#/components/schemas/StatsRow"}
            feast_price: {"$ref": "#/components/schemas/StatsRow"}
            feast_settlers: {"$ref": "#/components/schemas/StatsRow"}
            feast_glory: {"$ref": "#/components/schemas/StatsRow"}
            healing_time: {"$ref": "#/components/schemas/StatsRow"}
            merchant_rate: {"$ref": "#/components/schemas/StatsRow"}
            merchant_limit: {"$ref": "#/components/schemas/StatsRow"}
            caravan_speed: {"$ref": "#/components/schemas/StatsRow"}
            journey_chance: {"$ref": "#/components/schemas/StatsRow"}
            journey_settlers: {"$ref": "#/components/schemas/StatsRow"}
            march_speed: {"$ref": "#/components/schemas/StatsRow"}
            carrying: {"$ref": "#/components/schemas/StatsRow"}
            raid_size: {"$ref": "#/components/schemas/StatsRow"}
            attack: {"$ref": "#/components/schemas/StatsRow"}
            defence: {"$ref": "#/components/schemas/StatsRow"}
            garrison_defence: {"$ref": "#/components/schemas/StatsRow"}
        effects:
          type: "array"
          items:
            type: "object"
            required: ["source", "stat", "value"]
            properties:
              source: {"type": "string"}
              stat: {"$ref": "#/components/schemas/Stat"}
              scope: {"type": "string"}
              value: {"type": "number"}
        buildings:
          type: "object"
          required:
            - "town_hall"
            - "house"
            - "farm"
            - "sawmill"
            - "quarry"
            - "metal_mine"
            - "gold_mine"
            - "warehouse"
            - "granary"
            - "barracks"
            - "wall"
            - "smithy"
            - "market"
          properties:
            town_hall: {"$ref": "#/components/schemas/BuildingsRow"}
            house: {"$ref": "#/components/schemas/BuildingsRow"}
            farm: {"$ref": "#/components/schemas/BuildingsRow"}
            sawmill: {"$ref": "#/components/schemas/BuildingsRow"}
            quarry: {"$ref": "#/components/schemas/BuildingsRow"}
            metal_mine: {"$ref": "#/components/schemas/BuildingsRow"}
            gold_mine: {"$ref": "#/components/schemas/BuildingsRow"}
            warehouse: {"$ref": "#/components/schemas/BuildingsRow"}
            granary: {"$ref": "#/components/schemas/BuildingsRow"}
            barracks: {"$ref": "#/components/schemas/BuildingsRow"}
            wall: {"$ref": "#/components/schemas/BuildingsRow"}
            smithy: {"$ref": "#/components/schemas/BuildingsRow"}
            market: {"$ref": "#/components/schemas/BuildingsRow"}
        levels:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/LevelsRow"}
            "2": {"$ref": "#/components/schemas/LevelsRow"}
            "3": {"$ref": "#/components/schemas/LevelsRow"}
            "4": {"$ref": "#/components/schemas/LevelsRow"}
            "5": {"$ref": "#/components/schemas/LevelsRow"}
            "6": {"$ref": "#/components/schemas/LevelsRow"}
            "7": {"$ref": "#/components/schemas/LevelsRow"}
            "8": {"$ref": "#/components/schemas/LevelsRow"}
            "9": {"$ref": "#/components/schemas/LevelsRow"}
            "10": {"$ref": "#/components/schemas/LevelsRow"}
        resources:
          type: "object"
          required: ["wood", "food", "stone", "metal", "gold", "crystals"]
          properties:
            wood: {"$ref": "#/components/schemas/ResourcesRow"}
            food: {"$ref": "#/components/schemas/ResourcesRow"}
            stone: {"$ref": "#/components/schemas/ResourcesRow"}
            metal: {"$ref": "#/components/schemas/ResourcesRow"}
            gold: {"$ref": "#/components/schemas/ResourcesRow"}
            crystals: {"$ref": "#/components/schemas/ResourcesRow"}
        jobs:
          type: "object"
          required: ["farmer", "woodcutter", "stonecutter", "metal_miner", "gold_miner"]
          properties:
            farmer: {"$ref": "#/components/schemas/JobsRow"}
            woodcutter: {"$ref": "#/components/schemas/JobsRow"}
            stonecutter: {"$ref": "#/components/schemas/JobsRow"}
            metal_miner: {"$ref": "#/components/schemas/JobsRow"}
            gold_miner: {"$ref": "#/components/schemas/JobsRow"}
        troops:
          type: "object"
          required: ["infantry", "archer", "cavalry", "siege"]
          properties:
            infantry: {"$ref": "#/components/schemas/TroopsRow"}
            archer: {"$ref": "#/components/schemas/TroopsRow"}
            cavalry: {"$ref": "#/components/schemas/TroopsRow"}
            siege: {"$ref": "#/components/schemas/TroopsRow"}
        crafts:
          type: "object"
          required:
            - "ploughshares"
            - "axes"
            - "chisels"
            - "swords"
            - "mail"
            - "arrowheads"
            - "horseshoes"
            - "wheel_rims"
            - "nails"
            - "locks"
            - "filigree"
            - "bells"
          properties:
            ploughshares: {"$ref": "#/components/schemas/CraftsRow"}
            axes: {"$ref": "#/components/schemas/CraftsRow"}
            chisels: {"$ref": "#/components/schemas/CraftsRow"}
            swords: {"$ref": "#/components/schemas/CraftsRow"}
            mail: {"$ref": "#/components/schemas/CraftsRow"}
            arrowheads: {"$ref": "#/components/schemas/CraftsRow"}
            horseshoes: {"$ref": "#/components/schemas/CraftsRow"}
            wheel_rims: {"$ref": "#/components/schemas/CraftsRow"}
            nails: {"$ref": "#/components/schemas/CraftsRow"}
            locks: {"$ref": "#/components/schemas/CraftsRow"}
            filigree: {"$ref": "#/components/schemas/CraftsRow"}
            bells: {"$ref": "#/components/schemas/CraftsRow"}
        charters:
          type: "object"
          required:
            - "ploughland"
            - "carpenters"
            - "druzhina"
            - "free_fair"
            - "watchtowers"
            - "river_raiders"
            - "smiths_quarter"
            - "open_gates"
            - "storehouses"
            - "white_stone"
            - "princely_host"
            - "golden_table"
          properties:
            ploughland: {"$ref": "#/components/schemas/ChartersRow"}
            carpenters: {"$ref": "#/components/schemas/ChartersRow"}
            druzhina: {"$ref": "#/components/schemas/ChartersRow"}
            free_fair: {"$ref": "#/components/schemas/ChartersRow"}
            watchtowers: {"$ref": "#/components/schemas/ChartersRow"}
            river_raiders: {"$ref": "#/components/schemas/ChartersRow"}
            smiths_quarter: {"$ref": "#/components/schemas/ChartersRow"}
            open_gates: {"$ref": "#/components/schemas/ChartersRow"}
            storehouses: {"$ref": "#/components/schemas/ChartersRow"}
            white_stone: {"$ref": "#/components/schemas/ChartersRow"}
            princely_host: {"$ref": "#/components/schemas/ChartersRow"}
            golden_table: {"$ref": "#/components/schemas/ChartersRow"}
        feasts:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/FeastsRow"}
            "2": {"$ref": "#/components/schemas/FeastsRow"}
            "3": {"$ref": "#/components/schemas/FeastsRow"}
            "4": {"$ref": "#/components/schemas/FeastsRow"}
            "5": {"$ref": "#/components/schemas/FeastsRow"}
            "6": {"$ref": "#/components/schemas/FeastsRow"}
            "7": {"$ref": "#/components/schemas/FeastsRow"}
            "8": {"$ref": "#/components/schemas/FeastsRow"}
            "9": {"$ref": "#/components/schemas/FeastsRow"}
            "10": {"$ref": "#/components/schemas/FeastsRow"}
        losses:
          type: "object"
          required: ["1", "2", "3", "4", "5"]
          properties:
            "1": {"$ref": "#/components/schemas/LossesRow"}
            "2": {"$ref": "#/components/schemas/LossesRow"}
            "3": {"$ref": "#/components/schemas/LossesRow"}
            "4": {"$ref": "#/components/schemas/LossesRow"}
            "5": {"$ref": "#/components/schemas/LossesRow"}
        market:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/MarketRow"}
            "2": {"$ref": "#/components/schemas/MarketRow"}
            "3": {"$ref": "#/components/schemas/MarketRow"}
            "4": {"$ref": "#/components/schemas/MarketRow"}
            "5": {"$ref": "#/components/schemas/MarketRow"}
            "6": {"$ref": "#/components/schemas/MarketRow"}
            "7": {"$ref": "#/components/schemas/MarketRow"}
            "8": {"$ref": "#/components/schemas/MarketRow"}
            "9": {"$ref": "#/components/schemas/MarketRow"}
            "10": {"$ref": "#/components/schemas/MarketRow"}
        glory:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/GloryRow"}
            "2": {"$ref": "#/components/schemas/GloryRow"}
            "3": {"$ref": "#/components/schemas/GloryRow"}
            "4": {"$ref": "#/components/schemas/GloryRow"}
            "5": {"$ref": "#/components/schemas/GloryRow"}
            "6": {"$ref": "#/components/schemas/GloryRow"}
            "7": {"$ref": "#/components/schemas/GloryRow"}
            "8": {"$ref": "#/components/schemas/GloryRow"}
            "9": {"$ref": "#/components/schemas/GloryRow"}
            "10": {"$ref": "#/components/schemas/GloryRow"}
        outposts:
          type: "object"
          required: ["ford", "pass", "abatis"]
          properties:
            ford: {"$ref": "#/components/schemas/OutpostsRow"}
            pass: {"$ref": "#/components/schemas/OutpostsRow"}
            abatis: {"$ref": "#/components/schemas/OutpostsRow"}
        regiments:
          type: "object"
          required: ["spears", "bows", "riders", "kalin"]
          properties:
            spears: {"$ref": "#/components/schemas/RegimentsRow"}
            bows: {"$ref": "#/components/schemas/RegimentsRow"}
            riders: {"$ref": "#/components/schemas/RegimentsRow"}
            kalin: {"$ref": "#/components/schemas/RegimentsRow"}
        bogatyrs:
          type: "object"
          required: ["ilya", "dobrynya", "alyosha", "mikula", "volga", "sadko", "vasilisa", "nastasya"]
          properties:
            ilya: {"$ref": "#/components/schemas/BogatyrsRow"}
            dobrynya: {"$ref": "#/components/schemas/BogatyrsRow"}
            alyosha: {"$ref": "#/components/schemas/BogatyrsRow"}
            mikula: {"$ref": "#/components/schemas/BogatyrsRow"}
            volga: {"$ref": "#/components/schemas/BogatyrsRow"}
            sadko: {"$ref": "#/components/schemas/BogatyrsRow"}
            vasilisa: {"$ref": "#/components/schemas/BogatyrsRow"}
            nastasya: {"$ref": "#/components/schemas/BogatyrsRow"}
        bogatyr_levels:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "2": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "3": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "4": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "5": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "6": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "7": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "8": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "9": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
            "10": {"$ref": "#/components/schemas/Bogatyr_levelsRow"}
        journey_levels:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "2": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "3": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "4": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "5": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "6": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "7": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "8": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "9": {"$ref": "#/components/schemas/Journey_levelsRow"}
            "10": {"$ref": "#/components/schemas/Journey_levelsRow"}
        lairs:
          type: "object"
          required: ["nightingale", "zmey", "tugarin", "idolishche"]
          properties:
            nightingale: {"$ref": "#/components/schemas/LairsRow"}
            zmey: {"$ref": "#/components/schemas/LairsRow"}
            tugarin: {"$ref": "#/components/schemas/LairsRow"}
            idolishche: {"$ref": "#/components/schemas/LairsRow"}
        quests:
          type: "object"
          properties:
            "1": {"$ref": "#/components/schemas/QuestsRow"}
            "2": {"$ref": "#/components/schemas/QuestsRow"}
            "3": {"$ref": "#/components/schemas/QuestsRow"}
            "4": {"$ref": "#/components/schemas/QuestsRow"}
            "5": {"$ref": "#/components/schemas/QuestsRow"}
            "6": {"$ref": "#/components/schemas/QuestsRow"}
            "7": {"$ref": "#/components/schemas/QuestsRow"}
            "8": {"$ref": "#/components/schemas/QuestsRow"}
            "9": {"$ref": "#/components/schemas/QuestsRow"}
            "10": {"$ref": "#/components/schemas/QuestsRow"}
            "11": {"$ref": "#/components/schemas/QuestsRow"}
            "12": {"$ref": "#/components/schemas/QuestsRow"}
            "13": {"$ref": "#/components/schemas/QuestsRow"}
            "14": {"$ref": "#/components/schemas/QuestsRow"}
            "15": {"$ref": "#/components/schemas/QuestsRow"}
            "16": {"$ref": "#/components/schemas/QuestsRow"}
            "17": {"$ref": "#/components/schemas/QuestsRow"}
            "18": {"$ref": "#/components/schemas/QuestsRow"}
            "19": {"$ref": "#/components/schemas/QuestsRow"}
            "20": {"$ref": "#/components/schemas/QuestsRow"}
            "21": {"$ref": "#/components/schemas/QuestsRow"}
            "22": {"$ref": "#/components/schemas/QuestsRow"}
            "23": {"$ref": "#/components/schemas/QuestsRow"}
            "24": {"$ref": "#/components/schemas/QuestsRow"}
            "25": {"$ref": "#/components/schemas/QuestsRow"}
            "26": {"$ref": "#/components/schemas/QuestsRow"}
            "27": {"$ref": "#/components/schemas/QuestsRow"}
            "28": {"$ref": "#/components/schemas/QuestsRow"}
            "29": {"$ref": "#/components/schemas/QuestsRow"}
            "30": {"$ref": "#/components/schemas/QuestsRow"}
            "31": {"$ref": "#/components/schemas/QuestsRow"}
            "32": {"$ref": "#/components/schemas/QuestsRow"}
            "33": {"$ref": "#/components/schemas/QuestsRow"}
            "34": {"$ref": "#/components/schemas/QuestsRow"}
            "35": {"$ref": "#/components/schemas/QuestsRow"}
            "36": {"$ref": "#/components/schemas/QuestsRow"}
            "37": {"$ref": "#/components/schemas/QuestsRow"}
            "38": {"$ref": "#/components/schemas/QuestsRow"}
            "39": {"$ref": "#/components/schemas/QuestsRow"}
            "40": {"$ref": "#/components/schemas/QuestsRow"}
            "41": {"$ref": "#/components/schemas/QuestsRow"}
            "42": {"$ref": "#/components/schemas/QuestsRow"}
            "43": {"$ref": "#/components/schemas/QuestsRow"}
            "44": {"$ref": "#/components/schemas/QuestsRow"}
            "45": {"$ref": "#/components/schemas/QuestsRow"}
            "46": {"$ref": "#/components/schemas/QuestsRow"}
            "47": {"$ref": "#/components/schemas/QuestsRow"}
            "48": {"$ref": "#/components/schemas/QuestsRow"}
            "49": {"$ref": "#/components/schemas/QuestsRow"}
            "50": {"$ref": "#/components/schemas/QuestsRow"}
            "51": {"$ref": "#/components/schemas/QuestsRow"}
            "52": {"$ref": "#/components/schemas/QuestsRow"}
            "53": {"$ref": "#/components/schemas/QuestsRow"}
            "54": {"$ref": "#/components/schemas/QuestsRow"}
            "55": {"$ref": "#/components/schemas/QuestsRow"}
            "56": {"$ref": "#/components/schemas/QuestsRow"}
            "57": {"$ref": "#/components/schemas/QuestsRow"}
            "58": {"$ref": "#/components/schemas/QuestsRow"}
            "59": {"$ref": "#/components/schemas/QuestsRow"}
            "60": {"$ref": "#/components/schemas/QuestsRow"}
            "61": {"$ref": "#/components/schemas/QuestsRow"}
            "62": {"$ref": "#/components/schemas/QuestsRow"}
            "63": {"$ref": "#/components/schemas/QuestsRow"}
            "64": {"$ref": "#/components/schemas/QuestsRow"}
        raids:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
          properties:
            "1": {"$ref": "#/components/schemas/RaidsRow"}
            "2": {"$ref": "#/components/schemas/RaidsRow"}
            "3": {"$ref": "#/components/schemas/RaidsRow"}
            "4": {"$ref": "#/components/schemas/RaidsRow"}
            "5": {"$ref": "#/components/schemas/RaidsRow"}
            "6": {"$ref": "#/components/schemas/RaidsRow"}
            "7": {"$ref": "#/components/schemas/RaidsRow"}
            "8": {"$ref": "#/components/schemas/RaidsRow"}
            "9": {"$ref": "#/components/schemas/RaidsRow"}
            "10": {"$ref": "#/components/schemas/RaidsRow"}
        neighbours:
          type: "object"
          required: ["1", "2", "3", "4", "5", "6"]
          properties:
            "1": {"$ref": "#/components/schemas/NeighboursRow"}
            "2": {"$ref": "#/components/schemas/NeighboursRow"}
            "3": {"$ref": "#/components/schemas/NeighboursRow"}
            "4": {"$ref": "#/components/schemas/NeighboursRow"}
            "5": {"$ref": "#/components/schemas/NeighboursRow"}
            "6": {"$ref": "#/components/schemas/NeighboursRow"}
        characters:
          type: "object"
          required: ["builder", "raider", "guardian", "careless", "warlord", "seeker", "merchant", "defender"]
          properties:
            builder: {"$ref": "#/components/schemas/CharactersRow"}
            raider: {"$ref": "#/components/schemas/CharactersRow"}
            guardian: {"$ref": "#/components/schemas/CharactersRow"}
            careless: {"$ref": "#/components/schemas/CharactersRow"}
            warlord: {"$ref": "#/components/schemas/CharactersRow"}
            seeker: {"$ref": "#/components/schemas/CharactersRow"}
            merchant: {"$ref": "#/components/schemas/CharactersRow"}
            defender: {"$ref": "#/components/schemas/CharactersRow"}
        difficulties:
          type: "object"
          required: ["normal", "easy", "hard"]
          properties:
            normal: {"$ref": "#/components/schemas/DifficultiesRow"}
            easy: {"$ref": "#/components/schemas/DifficultiesRow"}
            hard: {"$ref": "#/components/schemas/DifficultiesRow"}
      description: "The tables of `balance/`, each row under its key and each cell under its column."
    SceneAnswer:
      type: "object"
      required: ["success", "text", "paid", "stored", "lost", "settlers", "experience", "glory"]
      properties:
        success: {"type": "boolean", "description": "Always true for a choice that tests nothing."}
        text: {"$ref": "#/components/schemas/Phrase"}
        paid: {"$ref": "#/components/schemas/Goods"}
        stored: {"$ref": "#/components/schemas/Goods"}
        lost: {"$ref": "#/components/schemas/Goods", "description": "What the stores had no room for."}
        settlers: {"$ref": "#/components/schemas/Count"}
        experience: {"$ref": "#/components/schemas/Count"}
        glory: {"$ref": "#/components/schemas/Count"}
        rose: {"type": "boolean", "description": "The rider has a new level."}
        wounded: {"type": "boolean", "description": "The rider will rest once home."}
        arrives_at: {"type": "integer", "description": "At the next scene. Absent if the journey is over."}
        rests_until: {"type": "integer"}
        befriended:
          $ref: "#/components/schemas/BogatyrId"
          description: "Their bylina is finished. They have joined, or with no room are a friend."
        lair: {"$ref": "#/components/schemas/Lair"}
    SceneChoice:
      type: "object"
      required: ["choice", "chance", "text"]
      properties:
        choice: {"type": "string"}
        chance: {"type": "number", "description": "Exact; 1 for a choice that tests nothing."}
        text: {"$ref": "#/components/schemas/Phrase"}
        quality: {"$ref": "#/components/schemas/Quality"}
        difficulty: {"$ref": "#/components/schemas/Count"}
        cost: {"$ref": "#/components/schemas/Goods"}
        refusal: {"$ref": "#/components/schemas/Refusal"}
    SceneFigure:
      type: "string"
      enum:
        - "hero"
        - "ilya"
        - "dobrynya"
        - "alyosha"
        - "mikula"
        - "volga"
        - "sadko"
        - "vasilisa"
        - "nastasya"
        - "nightingale"
        - "zmey"
        - "tugarin"
        - "idolishche"
        - "sea_tsar"
        - "kalin"
        - "yaga"
        - "leshy"
        - "vodyanoy"
        - "frost"
        - "svyatogor"
        - "likho"
        - "robber"
        - "prince"
        - "elder"
        - "granny"
        - "maiden"
        - "merchant"
        - "smith"
        - "boy"
        - "peasant"
        - "bear"
        - "wolf"
        - "horse"
        - "firebird"
        - "raven"
        - "pike"
        - "swan"
        - "stone"
        - "oak"
        - "cart"
        - "boat"
        - "chest"
        - "fire"
        - "well"
        - "plough"
        - "mill"
        - "bell"
      description: "`hero` is the bogatyr who was sent."
    ScenePlace:
      type: "string"
      enum:
        - "field"
        - "forest"
        - "river"
        - "sea"
        - "deep"
        - "village"
        - "hut"
        - "hall"
        - "gate"
        - "mountains"
        - "cave"
        - "marsh"
        - "steppe"
        - "winter"
        - "fair"
        - "night"
    Season:
      type: "object"
      required: ["number", "act"]
      properties:
        number: {"$ref": "#/components/schemas/Count", "description": "0 in a realm without end."}
        act: {"$ref": "#/components/schemas/Act"}
        result: {"$ref": "#/components/schemas/SeasonResult", "description": "Once it is over."}
        days: {"type": "integer"}
        began_at: {"type": "integer"}
        raids_at: {"type": "integer"}
        siege_at: {"type": "integer"}
        ends_at: {"type": "integer"}
    SeasonResult: {"type": "string", "enum": ["saved", "fallen"], "description": "What became of Kiev."}
    Session:
      type: "object"
      required: ["dev", "clock", "paused", "sign_up"]
      properties:
        dev: {"type": "boolean", "description": "Whether the `dev_*` commands exist."}
        clock: {"type": "string", "enum": ["real", "manual"]}
        paused: {"type": "boolean", "description": "Whether the clock is stopped. `session_changed` tells of a change."}
        sign_up: {"$ref": "#/components/schemas/SignUp"}
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        moderator: {"type": "boolean", "description": "Given with `player`."}
        backups_failing: {"type": "boolean"}
        invited: {"type": "boolean", "description": "Given if the query's `invite` is an invitation that still stands."}
        ban_reason: {"type": "string", "description": "Given, perhaps empty, if a ban has revoked the request's token."}
    Side:
      type: "object"
      required: ["troops", "losses", "survivors", "power", "starving", "tired", "bonus", "wall", "wall_cancelled", "factors"]
      properties:
        troops: {"$ref": "#/components/schemas/Troops"}
        losses: {"$ref": "#/components/schemas/Troops"}
        survivors: {"$ref": "#/components/schemas/Troops"}
        power: {"type": "number", "description": "Before luck; the product of `factors`."}
        starving: {"type": "boolean"}
        tired: {"type": "boolean"}
        bonus: {"type": "integer", "description": "Percent."}
        wall: {"type": "integer"}
        wall_cancelled: {"type": "integer", "description": "Levels that siege engines took away."}
        factors:
          type: "object"
          required: ["strength", "counters", "bonus", "hunger", "fatigue", "wall"]
          properties:
            strength: {"type": "number", "description": "The sum of count × strength."}
            counters: {"type": "number"}
            bonus: {"type": "number"}
            hunger: {"type": "number"}
            fatigue: {"type": "number"}
            wall: {"type": "number"}
    Siege:
      type: "object"
      required:
        - "regiments"
        - "regiments_left"
        - "towns"
        - "host"
        - "host_left"
        - "holds_until"
        - "goods_needed"
        - "goods"
        - "own_felled"
        - "own_goods"
      properties:
        regiments: {"$ref": "#/components/schemas/Count"}
        regiments_left: {"$ref": "#/components/schemas/Count"}
        towns: {"$ref": "#/components/schemas/Count", "description": "That the host was sized by."}
        host: {"type": "integer", "description": "Its soldiers when the siege began."}
        host_left: {"type": "integer"}
        front: {"$ref": "#/components/schemas/Regiment", "description": "The regiment that an attack on Kiev's tile strikes."}
        next: {"$ref": "#/components/schemas/Regiment"}
        guard:
          $ref: "#/components/schemas/Regiment"
          description: "Kalin's own, which is the last, while it is behind those two."
        holds_until:
          type: "integer"
          description: "Kiev falls then, unless the host is broken. Goods move it towards the season's end."
        goods_needed: {"type": "integer", "description": "To hold until the season ends; of any kind but crystals."}
        goods: {"type": "integer", "description": "Delivered so far."}
        own_felled: {"type": "integer", "description": "The viewer's part of the host's losses."}
        own_goods: {"type": "integer"}
    SignUp: {"type": "string", "enum": ["open", "closed", "invitation"]}
    Soldiers:
      type: "object"
      required: ["free", "garrison", "marching", "wounded"]
      properties:
        free: {"$ref": "#/components/schemas/Count"}
        garrison: {"$ref": "#/components/schemas/Count"}
        marching: {"$ref": "#/components/schemas/Count"}
        wounded: {"$ref": "#/components/schemas/Count"}
    Sparring:
      type: "object"
      required: ["winner", "attacker", "luck", "win_chance", "defender", "power_after_luck", "forecast"]
      properties:
        winner: {"type": "string", "enum": ["attacker", "defender"]}
        luck: {"type": "number", "description": "The share added to the attacker's power."}
        win_chance: {"type": "number", "description": "The attacker's, before luck was drawn."}
        attacker: {"$ref": "#/components/schemas/Side"}
        defender: {"$ref": "#/components/schemas/Side"}
        power_after_luck: {"type": "number", "description": "The attacker's."}
        forecast:
          type: "object"
          required: ["luck_steps", "win_chance", "winning_steps", "risk", "power", "enemy_power", "losses", "enemy_losses"]
          properties:
            luck_steps: {"$ref": "#/components/schemas/Count"}
            win_chance: {"type": "number"}
            winning_steps: {"$ref": "#/components/schemas/Count", "description": "Of `luck_steps`: the exact chance to win."}
            risk: {"type": "string", "enum": ["none", "low", "even", "high", "hopeless"]}
            power: {"type": "number"}
            enemy_power: {"type": "number"}
            losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
            enemy_losses:
              type: "object"
              required: ["infantry", "archer", "cavalry", "siege"]
              properties:
                infantry: {"$ref": "#/components/schemas/LossRange"}
                archer: {"$ref": "#/components/schemas/LossRange"}
                cavalry: {"$ref": "#/components/schemas/LossRange"}
                siege: {"$ref": "#/components/schemas/LossRange"}
    Standing:
      type: "object"
      required: ["player", "name", "moderator", "banned"]
      properties:
        player: {"$ref": "#/components/schemas/Id"}
        name: {"type": "string"}
        moderator: {"type": "boolean"}
        banned: {"type": "boolean"}
        ban_reason: {"type": "string"}
        muted_until: {"type": "integer"}
    Stat:
      type: "string"
      enum:
        - "yield"
        - "dues"
        - "gathering"
        - "cap"
        - "housing"
        - "places"
        - "growth"
        - "meals"
        - "building_price"
        - "building_time"
        - "training_price"
        - "training_time"
        - "hurry_price"
        - "craft_time"
        - "captives"
        - "feast_price"
        - "feast_settlers"
        - "feast_glory"
        - "healing_time"
        - "merchant_rate"
        - "merchant_limit"
        - "caravan_speed"
        - "journey_chance"
        - "journey_settlers"
        - "march_speed"
        - "carrying"
        - "raid_size"
        - "attack"
        - "defence"
        - "garrison_defence"
    StatsRow:
      type: "object"
      required: ["least", "most"]
      properties: {"least": {"type": "number"}, "most": {"type": "number"}}
    Stock:
      type: "object"
      required: ["amount", "fraction", "cap", "per_hour"]
      properties:
        amount: {"$ref": "#/components/schemas/Count"}
        fraction: {"type": "number", "description": "The part of the next unit already in store, 0 to 1."}
        cap: {"$ref": "#/components/schemas/Count"}
        per_hour: {"type": "number", "description": "Net of meals and famine, before the cap."}
    Target:
      type: "object"
      required: ["kind"]
      properties:
        kind: {"type": "string", "enum": ["city", "camp", "node", "outpost", "kiev", "lair", "horde"]}
        level: {"type": "integer"}
        resource: {"$ref": "#/components/schemas/Resource"}
        player: {"$ref": "#/components/schemas/Id"}
      description: "What stood on the tile."
    Terrain:
      type: "object"
      required: ["x", "y", "width", "height", "tiles"]
      properties:
        x: {"$ref": "#/components/schemas/Count"}
        "y": {"$ref": "#/components/schemas/Count"}
        width: {"$ref": "#/components/schemas/Count"}
        height: {"$ref": "#/components/schemas/Count"}
        tiles: {"type": "string", "description": "Row after row, a character a tile: `.` meadow, `f` forest, `h` hills, `w` water."}
    Title:
      type: "string"
      enum: ["townsman", "druzhinnik", "voivode", "champion", "shield", "liberator", "warden", "pillar", "wanderer", "feast_giver"]
      description: "`champion` is the first by glory, if Kiev was saved. `pillar`, `shield`, `warden`, `liberator`, `wanderer` and `feast_giver` each go to one other player, for the most glory at Kiev, in raids, at outposts, from captives, journeys and feasts. Of the rest, the top tenth are `voivode` and the top half `druzhinnik`."
    Token:
      type: "object"
      required: ["id", "issued", "used", "expires", "current"]
      properties:
        id: {"$ref": "#/components/schemas/Id"}
        issued: {"type": "integer", "description": "Real seconds since 1970."}
        used: {"type": "integer", "description": "Real seconds since 1970."}
        expires: {"type": "integer", "description": "Real seconds since 1970."}
        current: {"type": "boolean", "description": "Whether this request came with it."}
    TrainingPlan:
      type: "object"
      required: ["price", "seconds", "affordable", "recruitable", "recruitable_with_workers", "from_jobs", "before", "after"]
      properties:
        price: {"$ref": "#/components/schemas/Goods"}
        seconds: {"type": "integer"}
        affordable: {"$ref": "#/components/schemas/Count", "description": "The most of this type that the stocks pay for."}
        recruitable: {"$ref": "#/components/schemas/Count"}
        recruitable_with_workers: {"$ref": "#/components/schemas/Count", "description": "The most with `take_workers`."}
        from_jobs:
          type: "object"
          properties:
            farmer: {"$ref": "#/components/schemas/Count"}
            woodcutter: {"$ref": "#/components/schemas/Count"}
            stonecutter: {"$ref": "#/components/schemas/Count"}
            metal_miner: {"$ref": "#/components/schemas/Count"}
            gold_miner: {"$ref": "#/components/schemas/Count"}
          description: "Workers who would leave each job."
        before: {"$ref": "#/components/schemas/Rates"}
        after: {"$ref": "#/components/schemas/Rates"}
        to_reserve: {"$ref": "#/components/schemas/Count", "description": "Those of `from_jobs` who would only make up the reserve."}
        regrowth_seconds:
          type: "integer"
          description: "How long a fed city with housing to spare takes to replace these soldiers. Absent if it never does."
        refusal: {"$ref": "#/components/schemas/Refusal"}
    Troop: {"type": "string", "enum": ["infantry", "archer", "cavalry", "siege"]}
    Troops:
      type: "object"
      properties:
        infantry: {"$ref": "#/components/schemas/Count"}
        archer: {"$ref": "#/components/schemas/Count"}
        cavalry: {"$ref": "#/components/schemas/Count"}
        siege: {"$ref": "#/components/schemas/Count"}
      description: "What is left out counts as none."
    TroopsRow:
      type: "object"
      required: ["strength", "breaks_walls", "seconds_per_tile", "carries", "training_seconds", "barracks_level", "kit", "camp_weight"]
      properties:
        strength: {"type": "integer"}
        beats: {"$ref": "#/components/schemas/Troop"}
        breaks_walls: {"type": "boolean"}
        seconds_per_tile: {"type": "integer"}
        carries: {"type": "integer"}
        training_seconds: {"type": "integer"}
        barracks_level: {"type": "integer"}
        wood: {"type": "integer"}
        food: {"type": "integer"}
        stone: {"type": "integer"}
        metal: {"type": "integer"}
        gold: {"type": "integer"}
        crystals: {"type": "integer"}
        kit: {"type": "integer"}
        camp_weight: {"type": "integer"}
    TurnReason:
      type: "string"
      enum:
        - "fought"
        - "recalled"
        - "camp_empty"
        - "node_taken"
        - "node_dry"
        - "loaded_up"
        - "time_up"
        - "target_gone"
        - "target_protected"
        - "scouted"
        - "delivered"
        - "not_mates"
        - "host_full"
        - "host_on_vacation"
        - "sent_home"
        - "rally_off"
        - "outmatched"
        - "siege_over"
        - "not_needed"
      description: "Why an army is on its way home."
    Vacation:
      type: "object"
      required: ["from", "until", "begun"]
      properties:
        from: {"type": "integer"}
        until: {"type": "integer"}
        begun: {"type": "boolean", "description": "False while it is only a notice."}
    Work:
      type: "object"
      required: ["workers", "places", "per_worker", "per_hour"]
      properties:
        workers: {"$ref": "#/components/schemas/Count"}
        places: {"$ref": "#/components/schemas/Count"}
        per_worker: {"type": "number", "description": "One worker's output now, famine included."}
        per_hour: {"type": "number"}
