openapi: 3.1.0
info:
  title: Bogatyri
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: |
    Commands change a realm, views read it, events hint that a view is out of date.
    Times are game seconds and rates are per game hour. A refusal changes nothing.
    Later releases add routes, members and codes; they rename and drop none.
servers:
  - url: /
security:
  - bearer: []
  - cookie: []

paths:
  /healthz:
    get:
      operationId: health
      summary: Whether the server can serve and store.
      security: []
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties: { status: { const: ok } }
        default: { $ref: "#/components/responses/Problem" }
  /metrics:
    get:
      operationId: metrics
      summary: Counters and gauges, in Prometheus's text format.
      security: []
      responses:
        "200":
          description: The metrics.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/register:
    post:
      operationId: register
      summary: Makes an account and founds its city.
      security: []
      requestBody: { $ref: "#/components/requestBodies/Registration" }
      responses:
        "200": { $ref: "#/components/responses/SignedIn" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/login:
    post:
      operationId: login
      summary: Gives a new token.
      security: []
      requestBody: { $ref: "#/components/requestBodies/Credentials" }
      responses:
        "200": { $ref: "#/components/responses/SignedIn" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/logout:
    post:
      operationId: logout
      summary: Revokes this token, ends its streams and clears the cookie.
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/session:
    get:
      operationId: session
      summary: How this server runs, and who is asking. Never 401.
      parameters:
        - { name: invite, in: query, description: An invitation's code to check., schema: { type: string } }
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The session.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Session" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/events:
    get:
      operationId: events
      summary: This player's events, as Server-Sent Events.
      description: |
        The `event` line holds an `EventName` and the `data` line an `Event`. Events are hints:
        none is replayed, so after a break fetch the views again. An open stream does not keep
        a city awake. `time_advanced` is sent only when `dev_advance` makes the clock jump.
        The world's channel sends at most one event a second, for its latest message.
        Every 15 seconds there is also an event named `heartbeat`, whose data is `{}`.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/account/password:
    post:
      operationId: account_password
      summary: Changes the password and revokes the other tokens.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [password, new_password]
              properties:
                password: { type: string, description: "The present one, or `wrong_password`." }
                new_password: { type: string, minLength: 8, maxLength: 200 }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/account/delete:
    post:
      operationId: account_delete
      summary: Deletes the account and its city for good, frees the name and clears the cookie.
      description: A muted player is refused with `mute_stands`, and the mute's end in `available_at`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [password]
              properties:
                password: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/account/tokens:
    get:
      operationId: account_tokens
      summary: This player's tokens, oldest first.
      responses:
        "200":
          description: The tokens.
          content:
            application/json:
              schema:
                type: object
                required: [tokens]
                properties:
                  tokens: { type: array, items: { $ref: "#/components/schemas/Token" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/account/revoke:
    post:
      operationId: account_revoke
      summary: Revokes one of this player's tokens and ends its streams.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [token]
              properties:
                token: { $ref: "#/components/schemas/Id" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/account/revoke_others:
    post:
      operationId: account_revoke_others
      summary: Revokes every token of this player but the one in use.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/moderation/players:
    get:
      operationId: moderation_players
      summary: The people whose names hold this text, in any letter case; an exact match comes first.
      description: |
        Every route under `/moderation` answers `not_moderator` to anyone else. An act on a moderator,
        oneself included, on a Circle that one leads, or on a neighbour is `not_allowed`. Only the host grants the role.
      parameters:
        - { name: name, in: query, schema: { type: string } }
        - { name: offset, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 20 } }
      responses:
        "200":
          description: The people.
          content:
            application/json:
              schema:
                type: object
                required: [players, more]
                properties:
                  more: { type: boolean, description: Whether another page follows. }
                  players: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/circles:
    get:
      operationId: moderation_circles
      summary: The Circles whose names hold this text, in any letter case; an exact match comes first.
      parameters:
        - { name: name, in: query, schema: { type: string } }
        - { name: offset, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 20 } }
      responses:
        "200":
          description: The Circles.
          content:
            application/json:
              schema:
                type: object
                required: [circles, more]
                properties:
                  more: { type: boolean, description: Whether another page follows. }
                  circles: { type: array, items: { $ref: "#/components/schemas/ListedCircle" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/log:
    get:
      operationId: moderation_log
      summary: The acts of moderators and the host, newest first, 50 at a time. The last 2,000 are kept.
      parameters:
        - { name: before, in: query, description: "An entry's `id`.", schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [entries, more]
                properties:
                  entries: { type: array, items: { $ref: "#/components/schemas/LogEntry" } }
                  more: { type: boolean }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/invitations:
    get:
      operationId: moderation_invitations
      summary: The invitations that can still be used, oldest first.
      responses:
        "200":
          description: The invitations.
          content:
            application/json:
              schema:
                type: object
                required: [invitations]
                properties:
                  invitations: { type: array, items: { $ref: "#/components/schemas/Invitation" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/ban:
    post:
      operationId: moderation_ban
      summary: Revokes a player's tokens and refuses their logins with `banned` and the `reason`. The city stays.
      requestBody: { $ref: "#/components/requestBodies/ActOnPlayer" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/unban:
    post:
      operationId: moderation_unban
      summary: Lets a player log in again.
      requestBody: { $ref: "#/components/requestBodies/ActOnPlayer" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/mute:
    post:
      operationId: moderation_mute
      summary: Refuses a player's messages and letters for a time.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [player, seconds]
              properties:
                player: { $ref: "#/components/schemas/Id" }
                seconds: { type: integer, minimum: 1, maximum: 31536000, description: Real seconds. }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/unmute:
    post:
      operationId: moderation_unmute
      summary: Lifts a mute.
      requestBody: { $ref: "#/components/requestBodies/ActOnPlayer" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/remove_message:
    post:
      operationId: moderation_remove_message
      summary: Removes a message that the moderator can read.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [message]
              properties:
                message: { $ref: "#/components/schemas/Id" }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/rename_player:
    post:
      operationId: moderation_rename_player
      summary: Gives a player another name, which must be fit and free as for `register`. They log in by it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [player, name]
              properties:
                player: { $ref: "#/components/schemas/Id" }
                name: { type: string }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/remove_player:
    post:
      operationId: moderation_remove_player
      summary: Deletes a player's account and city for good, as `account/delete` does, and frees the name.
      requestBody: { $ref: "#/components/requestBodies/ActOnPlayer" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/rename_circle:
    post:
      operationId: moderation_rename_circle
      summary: Gives a Circle another name, which must be fit and free as for `circle_found`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [circle, name]
              properties:
                circle: { $ref: "#/components/schemas/Id" }
                name: { type: string }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/dissolve_circle:
    post:
      operationId: moderation_dissolve_circle
      summary: Turns out a Circle's members, deletes its channel and frees its name.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [circle]
              properties:
                circle: { $ref: "#/components/schemas/Id" }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/announce:
    post:
      operationId: moderation_announce
      summary: Writes in the world's channel, as the realm. A text longer than a message is `too_long`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [text]
              properties:
                text: { type: string }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200":
          description: Announced.
          content:
            application/json:
              schema:
                type: object
                required: [message]
                properties:
                  message: { $ref: "#/components/schemas/Id" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/reset_password:
    post:
      operationId: moderation_reset_password
      summary: Gives a player a random password, shown only here, and revokes their tokens.
      requestBody: { $ref: "#/components/requestBodies/ActOnPlayer" }
      responses:
        "200":
          description: Reset.
          content:
            application/json:
              schema:
                type: object
                required: [password]
                properties:
                  password: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/pause:
    post:
      operationId: moderation_pause
      summary: Stops the clock.
      description: |
        Views work, and so do `chat_send`, `chat_read`, `letter_send`, `read_letters`, `read_reports`,
        `read_absence`, `note_leaving`, `block` and `unblock`. Every other command is refused with `paused`.
      requestBody: { $ref: "#/components/requestBodies/Act" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/resume:
    post:
      operationId: moderation_resume
      summary: Starts the clock again, from where it stopped.
      requestBody: { $ref: "#/components/requestBodies/Act" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/set_sign_up:
    post:
      operationId: moderation_set_sign_up
      summary: Says who may register.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [sign_up]
              properties:
                sign_up: { $ref: "#/components/schemas/SignUp" }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/create_invitation:
    post:
      operationId: moderation_create_invitation
      summary: Makes an invitation, whose link is `/?invite=CODE`. At most 200 stand at once.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                uses: { type: integer, minimum: 1, maximum: 10000, default: 1 }
                seconds: { type: integer, minimum: 1, maximum: 31536000, default: 604800, description: Real seconds. }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200":
          description: Made.
          content:
            application/json:
              schema:
                type: object
                required: [invitation]
                properties:
                  invitation: { $ref: "#/components/schemas/Invitation" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/moderation/revoke_invitation:
    post:
      operationId: moderation_revoke_invitation
      summary: Withdraws an invitation.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [code]
              properties:
                code: { type: string }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/commands/build:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: build
      summary: Pays for a building and places it at once.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [type, x, y]
              properties:
                type: { $ref: "#/components/schemas/BuildingType" }
                x: { $ref: "#/components/schemas/Count" }
                y: { $ref: "#/components/schemas/Count" }
      responses:
        "200":
          description: Built.
          content:
            application/json:
              schema:
                type: object
                required: [building]
                properties: { building: { $ref: "#/components/schemas/Id" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/upgrade:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: upgrade
      summary: Pays for a building's next level and queues the order.
      requestBody: { $ref: "#/components/requestBodies/Building" }
      responses:
        "200": { $ref: "#/components/responses/Ordered" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/move:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: move
      summary: Moves a building, free of charge.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [building, x, y]
              properties:
                building: { $ref: "#/components/schemas/Id" }
                x: { $ref: "#/components/schemas/Count" }
                y: { $ref: "#/components/schemas/Count" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/demolish:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: demolish
      summary: Removes a building, with no refund.
      requestBody: { $ref: "#/components/requestBodies/Building" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/cancel:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: cancel
      summary: Cancels an order and refunds what was paid, up to the caps.
      requestBody: { $ref: "#/components/requestBodies/Order" }
      responses:
        "200":
          description: Cancelled.
          content:
            application/json:
              schema:
                type: object
                required: [refunded, lost]
                properties:
                  refunded: { $ref: "#/components/schemas/Goods" }
                  lost: { $ref: "#/components/schemas/Goods" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/hurry:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: hurry
      summary: Spends crystals to shorten a running order.
      requestBody: { $ref: "#/components/requestBodies/Order" }
      responses:
        "200":
          description: Hurried. An order with no time left has ended.
          content:
            application/json:
              schema:
                type: object
                required: [done_at]
                properties: { done_at: { $ref: "#/components/schemas/Time" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/set_workers:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: set_workers
      summary: Sets a job's workers. More than is possible is lowered to what is.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [job, count]
              properties:
                job: { $ref: "#/components/schemas/Job" }
                count: { $ref: "#/components/schemas/Count" }
      responses:
        "200": { $ref: "#/components/responses/Counted" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/fill_jobs:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: fill_jobs
      summary: Deals the idle over the vacant places; `count` is how many found work.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Counted" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/restart:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: restart
      summary: Starts over, with a new city and kit on the same site.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/train:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: train
      summary: Pays for soldiers, takes their people from the idle and queues the order.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [troop, count]
              properties:
                troop: { $ref: "#/components/schemas/Troop" }
                count: { type: integer, minimum: 1, maximum: 100000 }
                take_workers: { type: boolean, description: "Takes the people that are missing from their jobs, farmers last." }
      responses:
        "200": { $ref: "#/components/responses/Ordered" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/dismiss:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: dismiss
      summary: Makes free soldiers civilians again, with no refund.
      requestBody: { $ref: "#/components/requestBodies/Troops" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/set_garrison:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: set_garrison
      summary: Sets the garrison's total of one type. Only free soldiers march.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [troop, count]
              properties:
                troop: { $ref: "#/components/schemas/Troop" }
                count: { type: integer, minimum: 0, maximum: 100000 }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/march:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: march
      summary: Sends free soldiers to a tile, all of them or none.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [mission, x, y, troops]
              properties:
                mission: { $ref: "#/components/schemas/Mission" }
                x: { $ref: "#/components/schemas/Count" }
                y: { $ref: "#/components/schemas/Count" }
                troops: { $ref: "#/components/schemas/Troops" }
                cargo: { $ref: "#/components/schemas/Goods" }
      responses:
        "200":
          description: Sent.
          content:
            application/json:
              schema:
                type: object
                required: [march]
                properties: { march: { $ref: "#/components/schemas/Id" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/recall:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: recall
      summary: Turns a march round where it is. Gatherers keep what they have.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [march]
              properties:
                march: { $ref: "#/components/schemas/Id" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/read_reports:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: read_reports
      summary: Marks one report as read or, with none named, all.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                report: { $ref: "#/components/schemas/Id" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/read_absence:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: read_absence
      summary: Forgets what the `absence` view tells.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/note_leaving:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: note_leaving
      summary: Counts the next absence from now, rather than from the last presence.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_found:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_found
      summary: Founds a Circle, open by default, with the player as its leader.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [name]
              properties:
                name: { type: string, description: "3–24 characters, unlike any other Circle's." }
                open: { type: boolean }
      responses:
        "200":
          description: Founded.
          content:
            application/json:
              schema:
                type: object
                required: [circle]
                properties: { circle: { $ref: "#/components/schemas/Id" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_join:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_join
      summary: Joins an open Circle, or applies to one that admits by approval or has lately expelled the player.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [circle]
              properties:
                circle: { $ref: "#/components/schemas/Id" }
      responses:
        "200":
          description: Joined or, with `joined` false, applied.
          content:
            application/json:
              schema:
                type: object
                required: [joined]
                properties: { joined: { type: boolean } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_leave:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_leave
      summary: Leaves the Circle, or withdraws an application.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_admit:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_admit
      summary: For the leader and elders. Admits an applicant.
      requestBody: { $ref: "#/components/requestBodies/Player" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_decline:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_decline
      summary: For the leader and elders. Turns an applicant down.
      requestBody: { $ref: "#/components/requestBodies/Player" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_expel:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_expel
      summary: For the leader and elders. Expels a member of a lower role.
      requestBody: { $ref: "#/components/requestBodies/Player" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_set_role:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_set_role
      summary: For the leader. Naming another leader hands over, and makes the old one an elder.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [player, role]
              properties:
                player: { $ref: "#/components/schemas/Id" }
                role: { $ref: "#/components/schemas/Role" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/circle_set_open:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: circle_set_open
      summary: For the leader. Whether anyone may join without approval.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [open]
              properties:
                open: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/chat_send:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: chat_send
      summary: Says something, cut to 300 characters. With a report of the player's to share, the text may be empty.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [channel, text]
              properties:
                channel: { $ref: "#/components/schemas/Channel" }
                text: { type: string }
                report: { $ref: "#/components/schemas/Id" }
      responses:
        "200":
          description: Sent.
          content:
            application/json:
              schema:
                type: object
                required: [message]
                properties: { message: { $ref: "#/components/schemas/Id" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/chat_read:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: chat_read
      summary: Notes that the player has read a channel up to a message.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [channel, message]
              properties:
                channel: { $ref: "#/components/schemas/Channel" }
                message: { $ref: "#/components/schemas/Id" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/block:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: block
      summary: Hides a player's messages and refuses their letters.
      requestBody: { $ref: "#/components/requestBodies/Player" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/unblock:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: unblock
      summary: Undoes `block`.
      requestBody: { $ref: "#/components/requestBodies/Player" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/letter_send:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: letter_send
      summary: Sends a letter of up to 2,000 characters to a human player.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [player, text]
              properties:
                player: { $ref: "#/components/schemas/Id" }
                text: { type: string }
      responses:
        "200":
          description: Sent.
          content:
            application/json:
              schema:
                type: object
                required: [letter]
                properties: { letter: { $ref: "#/components/schemas/Id" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/read_letters:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: read_letters
      summary: Marks one letter as read or, with none named, all.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                letter: { $ref: "#/components/schemas/Id" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/quest_claim:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: quest_claim
      summary: Takes the reward of a quest that is done, once.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [quest]
              properties: { quest: { type: string } }
      responses:
        "200":
          description: Paid, up to the caps.
          content:
            application/json:
              schema:
                type: object
                required: [stored, lost]
                properties:
                  stored: { $ref: "#/components/schemas/Goods" }
                  lost: { $ref: "#/components/schemas/Goods" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/dev_advance:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: dev_advance
      summary: With `--dev`. Moves the whole realm's clock forward, for good.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [seconds]
              properties:
                seconds: { type: integer, minimum: 0, maximum: 2592000 }
      responses:
        "200":
          description: Advanced.
          content:
            application/json:
              schema:
                type: object
                required: [now]
                properties: { now: { $ref: "#/components/schemas/Time" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/dev_set_resources:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: dev_set_resources
      summary: With `--dev`. Sets the named stocks, each lowered to its cap.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Goods" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/dev_set_level:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: dev_set_level
      summary: With `--dev`. Sets a building's level; its order, if any, is cancelled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [building, level]
              properties:
                building: { $ref: "#/components/schemas/Id" }
                level: { type: integer, minimum: 1, maximum: 10 }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/commands/dev_add_troops:
    parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
    post:
      operationId: dev_add_troops
      summary: With `--dev`. Adds free soldiers as new people, whatever the housing.
      requestBody: { $ref: "#/components/requestBodies/Troops" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/views/city:
    get:
      operationId: city
      summary: The player's city, as of now.
      responses:
        "200":
          description: The city.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/City" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/glance:
    get:
      operationId: glance
      summary: The same as `city`, but no presence. It neither keeps the city awake nor ends an absence.
      responses:
        "200":
          description: The city.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/City" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/absence:
    get:
      operationId: absence
      summary: What became of the city while the player was away.
      responses:
        "200":
          description: The last absence, until `read_absence`. Empty if there is none.
          content:
            application/json:
              schema:
                type: object
                properties:
                  absence: { $ref: "#/components/schemas/Absence" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/catalog:
    get:
      operationId: catalog
      summary: Every type that can be built, with what stands in the way.
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema:
                type: object
                required: [buildings]
                properties:
                  buildings: { type: array, items: { $ref: "#/components/schemas/Offer" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/can_build:
    get:
      operationId: can_build
      summary: The checks of `build`, without building.
      parameters:
        - { name: type, in: query, required: true, schema: { $ref: "#/components/schemas/BuildingType" } }
        - { name: x, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: y, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [allowed]
                properties:
                  allowed: { type: boolean }
                  refusal: { $ref: "#/components/schemas/Refusal" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/building:
    get:
      operationId: building
      summary: What one building gives, and what its next level would.
      parameters:
        - { name: building, in: query, required: true, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: The building.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BuildingDetail" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/effects:
    get:
      operationId: effects
      summary: What changes the town's numbers, by source and in sum.
      responses:
        "200":
          description: The effects.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Effects" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/rules:
    get:
      operationId: rules
      summary: The realm's balance and speed, for clients to show.
      responses:
        "200":
          description: The rules.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Rules" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/training:
    get:
      operationId: training
      summary: What a `train` with these arguments would cost, and do to the city.
      parameters:
        - { name: troop, in: query, required: true, schema: { $ref: "#/components/schemas/Troop" } }
        - { name: count, in: query, required: true, schema: { type: integer, minimum: 1, maximum: 100000 } }
        - { name: take_workers, in: query, schema: { type: boolean } }
      responses:
        "200":
          description: The plan.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TrainingPlan" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/map:
    get:
      operationId: map
      summary: The cities, camps and nodes in a square around a tile.
      parameters:
        - { name: x, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: y, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: radius, in: query, required: true, schema: { type: integer, minimum: 0, maximum: 32 } }
      responses:
        "200":
          description: What stands there.
          content:
            application/json:
              schema:
                type: object
                required: [objects]
                properties:
                  objects: { type: array, items: { $ref: "#/components/schemas/MapObject" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/terrain:
    get:
      operationId: terrain
      summary: The land in a square around a tile. It never changes.
      parameters:
        - { name: x, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: y, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: radius, in: query, required: true, schema: { type: integer, minimum: 0, maximum: 32 } }
      responses:
        "200":
          description: The part of the square that is on the map.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Terrain" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/nearest:
    get:
      operationId: nearest
      summary: The nearest camp that the player may attack, or free node; 409 with none in 32 tiles.
      parameters:
        - { name: kind, in: query, required: true, schema: { type: string, enum: [camp, node] } }
        - { name: level, in: query, schema: { type: integer, minimum: 1, maximum: 10 } }
        - { name: resource, in: query, schema: { $ref: "#/components/schemas/Resource" } }
      responses:
        "200":
          description: The one found.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MapObject" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/forecast:
    get:
      operationId: forecast
      summary: What would come of a march, attack by default, with these troops and a transport's cargo.
      parameters:
        - { name: x, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: y, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: mission, in: query, schema: { $ref: "#/components/schemas/Mission" } }
        - { name: infantry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: archer, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: cavalry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: siege, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: wood, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: food, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: stone, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: metal, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: gold, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: crystals, in: query, schema: { $ref: "#/components/schemas/Count" } }
      responses:
        "200":
          description: The forecast.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Forecast" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/reports:
    get:
      operationId: reports
      summary: The player's reports, newest first.
      parameters:
        - { name: before, in: query, schema: { $ref: "#/components/schemas/Id" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 1000 } }
      responses:
        "200":
          description: Up to `limit` reports with ids below `before`.
          content:
            application/json:
              schema:
                type: object
                required: [reports]
                properties:
                  reports: { type: array, items: { $ref: "#/components/schemas/Report" } }
                  more: { type: boolean, description: "Given if the list goes on past this page, which holds at most 512 KiB." }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/route:
    get:
      operationId: route
      summary: Like `forecast`, but with no battle or haul, so it also answers for a city never scouted.
      parameters:
        - { name: x, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: y, in: query, required: true, schema: { $ref: "#/components/schemas/Count" } }
        - { name: mission, in: query, schema: { $ref: "#/components/schemas/Mission" } }
        - { name: infantry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: archer, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: cavalry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: siege, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: wood, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: food, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: stone, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: metal, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: gold, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: crystals, in: query, schema: { $ref: "#/components/schemas/Count" } }
      responses:
        "200":
          description: The road and the load.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Forecast" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/player:
    get:
      operationId: player
      summary: A player's city, as the map shows it.
      parameters:
        - { name: player, in: query, required: true, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: The city.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MapObject" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/intel:
    get:
      operationId: intel
      summary: The last thing learned of a player's city, by scouts or in battle; 409 with nothing.
      parameters:
        - { name: player, in: query, required: true, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: What was learned.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Intel" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/circles:
    get:
      operationId: circles
      summary: The Circles, oldest first.
      parameters:
        - { name: offset, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 50 } }
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Circles" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/circle:
    get:
      operationId: circle
      summary: One Circle, by default the player's own. A player in none gets no `id` and no members.
      parameters:
        - { name: circle, in: query, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: The Circle.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Circle" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/rankings:
    get:
      operationId: rankings
      summary: Players or Circles, best first, and where the player stands.
      parameters:
        - { name: of, in: query, schema: { type: string, enum: [players, circles], default: players } }
        - { name: by, in: query, schema: { type: string, enum: [people, bandits, enemies], default: people } }
        - { name: offset, in: query, schema: { $ref: "#/components/schemas/Count" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 50 } }
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Rankings" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/chat:
    get:
      operationId: chat
      summary: A channel's messages, oldest first, but for those of blocked players.
      parameters:
        - { name: channel, in: query, required: true, schema: { $ref: "#/components/schemas/Channel" } }
        - { name: after, in: query, schema: { type: integer, minimum: 0 } }
      responses:
        "200":
          description: Those with ids above `after`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Chat" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/blocked:
    get:
      operationId: blocked
      summary: The players whom this one has blocked.
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties:
                  players: { type: array, items: { $ref: "#/components/schemas/Person" } }
                  full: { type: boolean, description: There only if no more may be blocked. }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/shared_report:
    get:
      operationId: shared_report
      summary: The report that a message shares.
      parameters:
        - { name: channel, in: query, required: true, schema: { $ref: "#/components/schemas/Channel" } }
        - { name: message, in: query, required: true, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: The report, as its owner has it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Report" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/letters:
    get:
      operationId: letters
      summary: Letters sent and received, newest first.
      parameters:
        - { name: before, in: query, schema: { $ref: "#/components/schemas/Id" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 1000 } }
      responses:
        "200":
          description: Up to `limit` letters with ids below `before`.
          content:
            application/json:
              schema:
                type: object
                required: [letters]
                properties:
                  letters: { type: array, items: { $ref: "#/components/schemas/Letter" } }
                  more: { type: boolean, description: "Given if the list goes on past this page, which holds at most 512 KiB." }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/quests:
    get:
      operationId: quests
      summary: Every quest, in the order in which they teach.
      responses:
        "200":
          description: The quests.
          content:
            application/json:
              schema:
                type: object
                required: [quests]
                properties:
                  quests: { type: array, items: { $ref: "#/components/schemas/Quest" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/free_place:
    get:
      operationId: free_place
      summary: A free place for a building, near the Town Hall and with a lane around it if there is one.
      parameters:
        - { name: type, in: query, required: true, schema: { $ref: "#/components/schemas/BuildingType" } }
      responses:
        "200":
          description: Its lowest corner.
          content:
            application/json:
              schema:
                type: object
                required: [x, y]
                properties: { x: { type: integer }, y: { type: integer } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/views/battle:
    get:
      operationId: battle
      summary: Fights and forecasts a battle between any two sides; the enemy defends. It moves nobody.
      parameters:
        - { name: seed, in: query, schema: { type: integer, minimum: 0, default: 1 } }
        - name: luck
          in: query
          description: The attacker's, as in a report; the nearest possible one is taken. Without it the seed draws one.
          schema: { type: number, minimum: -1, maximum: 1 }
        - { name: infantry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: archer, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: cavalry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: siege, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: bonus, in: query, schema: { type: integer, description: Percent. } }
        - { name: starving, in: query, schema: { type: boolean } }
        - { name: tired, in: query, schema: { type: boolean } }
        - { name: enemy_infantry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: enemy_archer, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: enemy_cavalry, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: enemy_siege, in: query, schema: { type: integer, minimum: 0, maximum: 100000 } }
        - { name: enemy_bonus, in: query, schema: { type: integer, description: Percent. } }
        - { name: enemy_starving, in: query, schema: { type: boolean } }
        - { name: enemy_tired, in: query, schema: { type: boolean } }
        - { name: wall, in: query, schema: { type: integer, minimum: 0, maximum: 10 } }
      responses:
        "200":
          description: One battle, by the seed, and the forecast of all.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Sparring" }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    cookie: { type: apiKey, in: cookie, name: bogatyri }

  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        The same player's key again gives the first success and no second effect, across a restart
        too. With another command or other arguments it is a 400. The realm keeps its latest
        25,000 to 500,000, by its size.
      schema: { type: string, minLength: 1, maxLength: 255 }

  requestBodies:
    Credentials:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name, password]
            properties:
              name: { type: string, description: "3–24 characters in any script, unlike any taken name." }
              password: { type: string, minLength: 8, maxLength: 200 }
    Registration:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name, password]
            properties:
              name: { type: string, description: "3–24 characters in any script, unlike any taken name." }
              password: { type: string, minLength: 8, maxLength: 200 }
              invite: { type: string, description: "An invitation's code. It counts only while `sign_up` is `invitation`." }
    Act:
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              reason: { $ref: "#/components/schemas/Reason" }
    ActOnPlayer:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [player]
            properties:
              player: { $ref: "#/components/schemas/Id" }
              reason: { $ref: "#/components/schemas/Reason" }
    Nothing:
      content:
        application/json:
          schema: { type: object, additionalProperties: false }
    Building:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [building]
            properties: { building: { $ref: "#/components/schemas/Id" } }
    Player:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [player]
            properties: { player: { $ref: "#/components/schemas/Id" } }
    Order:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [order]
            properties: { order: { $ref: "#/components/schemas/Id" } }
    Troops:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [troop, count]
            properties:
              troop: { $ref: "#/components/schemas/Troop" }
              count: { type: integer, minimum: 1, maximum: 100000 }

  responses:
    Done:
      description: Done, and on disk.
      content:
        application/json:
          schema: { type: object }
    Ordered:
      description: Paid and queued.
      content:
        application/json:
          schema:
            type: object
            required: [order]
            properties: { order: { $ref: "#/components/schemas/Id" } }
    Counted:
      description: Done, for this many people.
      content:
        application/json:
          schema:
            type: object
            required: [count]
            properties: { count: { $ref: "#/components/schemas/Count" } }
    SignedIn:
      description: Signed in. The token is also set as an HttpOnly cookie.
      content:
        application/json:
          schema:
            type: object
            required: [token, player]
            properties:
              token: { type: string }
              player: { $ref: "#/components/schemas/Id" }
    Problem:
      description: |
        An RFC 9457 problem document. 400 malformed, out of range, or a field unknown or given
        twice; 401 not signed in; 403 forbidden; 404 unknown or somebody else's; 405 wrong method;
        409 refused by the rules; 413 too large; 429 too often; 500 a fault in the server;
        503 cannot store.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Id: { type: integer, minimum: 1 }
    Count: { type: integer, minimum: 0, maximum: 2147483647 }
    Time: { type: integer, minimum: 0, description: Game seconds since the realm began. }
    Resource: { type: string, enum: [wood, food, stone, metal, gold, crystals] }
    Job: { type: string, enum: [farmer, woodcutter, stonecutter, metal_miner, gold_miner] }
    Troop: { type: string, enum: [infantry, archer, cavalry, siege] }
    BuildingType:
      type: string
      enum: [town_hall, house, farm, sawmill, quarry, metal_mine, gold_mine, warehouse, granary, barracks, wall]
    Goods:
      type: object
      description: Whole units. A resource left out counts as none.
      properties:
        wood: { $ref: "#/components/schemas/Count" }
        food: { $ref: "#/components/schemas/Count" }
        stone: { $ref: "#/components/schemas/Count" }
        metal: { $ref: "#/components/schemas/Count" }
        gold: { $ref: "#/components/schemas/Count" }
        crystals: { $ref: "#/components/schemas/Count" }

    Code:
      type: string
      description: Stable; clients choose their own words by it.
      enum:
        # The request
        - malformed
        - unknown_field
        - missing_field
        - duplicate_field
        - wrong_type
        - out_of_range
        - unknown_route
        - unknown_command
        - unknown_view
        - wrong_method
        - too_large
        - too_often
        - key_reused
        - wrong_origin
        - dev_only
        # Accounts
        - not_signed_in
        - wrong_credentials
        - bad_name
        - bad_password
        - name_taken
        - map_full
        - wrong_password
        - unknown_token
        - banned
        - sign_up_closed
        - invitation_needed
        - bad_invitation
        # Keeping order
        - not_moderator
        - unknown_invitation
        - paused
        # The rules
        - not_enough
        - off_grid
        - cells_taken
        - town_hall_too_low
        - too_many
        - no_deposit
        - max_level
        - has_order
        - queue_full
        - last_building
        - order_not_running
        - not_enough_people
        - too_many_soldiers
        - restart_too_soon
        - unknown_player
        - unknown_building
        - unknown_order
        - barracks_too_low
        - not_enough_troops
        - no_troops
        - no_slot
        - off_map
        - no_target
        - wrong_mission
        - protected
        - not_scouted
        - unknown_march
        - march_reused
        - already_returning
        - marches_out
        - unknown_report
        - not_mates
        - wrong_cargo
        - too_long
        - too_heavy
        - truce
        - too_small
        - circle_mate
        - unknown_circle
        - unknown_member
        - not_in_circle
        - in_circle
        - circle_full
        - at_war
        - not_allowed
        - empty_message
        - muted
        - mute_stands
        - blocked
        - unknown_message
        - unknown_letter
        - unknown_quest
        - quest_not_done
        - quest_claimed
        # The server
        - busy
        - cannot_store
        - internal
    Refusal:
      type: object
      required: [code, detail]
      properties:
        code: { $ref: "#/components/schemas/Code" }
        detail: { type: string, description: "The cause, in English." }
        missing: { $ref: "#/components/schemas/Goods" }
        town_hall_level:
          type: integer
          description: The level that would lift `town_hall_too_low` or `too_many`, if one does.
        barracks_level: { type: integer, description: The level that would lift `barracks_too_low`. }
        limit: { type: integer, description: The count that may not be passed. }
        deposit: { $ref: "#/components/schemas/Resource" }
        available_at: { $ref: "#/components/schemas/Time" }
    Problem:
      allOf:
        - $ref: "#/components/schemas/Refusal"
        - type: object
          required: [type, title, status]
          properties:
            type: { type: string }
            title: { type: string }
            status: { type: integer }
            reason: { type: string, description: "With `banned`: the moderator's words, which may be empty." }

    Session:
      type: object
      required: [dev, clock, paused, sign_up]
      properties:
        dev: { type: boolean, description: Whether the `dev_*` commands exist. }
        clock: { type: string, enum: [real, manual] }
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        paused: { type: boolean, description: "Whether the clock is stopped. `session_changed` tells of a change." }
        sign_up: { $ref: "#/components/schemas/SignUp" }
        moderator: { type: boolean, description: Given with `player`. }
        backups_failing: { type: boolean }
        invited: { type: boolean, description: Given if the query's `invite` is an invitation that still stands. }
        ban_reason: { type: string, description: "Given, perhaps empty, if a ban has revoked the request's token." }
    UnixTime: { type: integer, minimum: 0, description: Real seconds since 1970. }
    SignUp: { type: string, enum: [open, closed, invitation] }
    Reason: { type: string, maxLength: 200, description: "Why, for the log." }
    Token:
      type: object
      required: [id, issued, used, expires, current]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        issued: { $ref: "#/components/schemas/UnixTime" }
        used: { $ref: "#/components/schemas/UnixTime" }
        expires: { $ref: "#/components/schemas/UnixTime" }
        current: { type: boolean, description: Whether this request came with it. }
    Standing:
      type: object
      required: [player, name, moderator, banned]
      properties:
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        moderator: { type: boolean }
        banned: { type: boolean }
        ban_reason: { type: string }
        muted_until: { $ref: "#/components/schemas/Time" }
    ListedCircle:
      type: object
      required: [circle, name, size, leader_name]
      properties:
        circle: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        size: { $ref: "#/components/schemas/Count" }
        leader_name: { type: string }
    Invitation:
      type: object
      required: [code, uses_left, created, expires]
      properties:
        code: { type: string }
        uses_left: { $ref: "#/components/schemas/Count" }
        created: { $ref: "#/components/schemas/UnixTime" }
        expires: { $ref: "#/components/schemas/UnixTime" }
    LogEntry:
      type: object
      required: [id, at, act]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        at: { $ref: "#/components/schemas/UnixTime" }
        act:
          type: string
          enum: [grant, revoke, ban, unban, mute, unmute, remove_message, announce, reset_password,
                 pause, resume, set_sign_up, create_invitation, revoke_invitation, rename_circle,
                 dissolve_circle, rename_player, remove_player]
        by: { type: integer, minimum: 1, description: Left out for the host. }
        by_name: { type: string }
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string, description: "The player's or the Circle's, at the time." }
        seconds: { type: integer, description: Of a mute or an invitation. }
        text: { type: string, description: "The start of the message, the new `SignUp`, the Circle's new name, or the invitation's code." }
        reason: { type: string }

    EventName:
      type: string
      enum:
        - time_advanced
        - stock_changed
        - building_placed
        - building_moved
        - building_demolished
        - building_level_changed
        - town_hall_level_changed
        - orders_changed
        - settlement_restoring
        - population_changed
        - workers_changed
        - starvation_changed
        - troops_changed
        - march_started
        - march_arrived
        - march_turned
        - battle_fought
        - march_returned
        - report_filed
        - city_scouted
        - cargo_delivered
        - visitors_changed
        - letter_filed
        - circle_joined
        - circle_left
        - circle_changed
        - circle_dissolved
        - chat_message
        - chat_changed
        - effects_changed
        - reward_claimed
        - game_loaded
        - new_game_started
        - game_reset
        - session_changed
    Event:
      type: object
      description: Each module's page says which members its events have.
      required: [at]
      properties:
        at: { $ref: "#/components/schemas/Time" }
        player: { $ref: "#/components/schemas/Id" }
        from: { $ref: "#/components/schemas/Time" }
        building: { $ref: "#/components/schemas/Id" }
        type: { $ref: "#/components/schemas/BuildingType" }
        level: { type: integer }
        x: { type: integer }
        y: { type: integer }
        civilians: { type: integer }
        in_training: { type: integer }
        born: { type: integer }
        job: { $ref: "#/components/schemas/Job" }
        workers: { type: integer }
        starving: { type: boolean }
        had_save: { type: boolean }
        march: { $ref: "#/components/schemas/Id" }
        mission: { $ref: "#/components/schemas/Mission" }
        target: { $ref: "#/components/schemas/Target" }
        troops: { $ref: "#/components/schemas/Troops" }
        reason: { $ref: "#/components/schemas/TurnReason" }
        cargo: { $ref: "#/components/schemas/Goods" }
        lost: { $ref: "#/components/schemas/Goods" }
        battle_id: { $ref: "#/components/schemas/Id" }
        attacker: { $ref: "#/components/schemas/Id" }
        battle: { $ref: "#/components/schemas/Battle" }
        loot: { $ref: "#/components/schemas/Goods" }
        wounded: { $ref: "#/components/schemas/Troops" }
        report: { $ref: "#/components/schemas/Id" }
        own_losses: { $ref: "#/components/schemas/Troops" }
        sender: { $ref: "#/components/schemas/Id" }
        intel: { $ref: "#/components/schemas/Intel" }
        stored: { $ref: "#/components/schemas/Goods" }
        letter: { $ref: "#/components/schemas/Id" }
        circle: { $ref: "#/components/schemas/Id" }
        channel: { $ref: "#/components/schemas/Channel" }
        message: { $ref: "#/components/schemas/Id" }

    Stock:
      type: object
      required: [amount, fraction, cap, per_hour]
      properties:
        amount: { $ref: "#/components/schemas/Count" }
        fraction: { type: number, description: "The part of the next unit already in store, 0 to 1." }
        cap: { $ref: "#/components/schemas/Count" }
        per_hour: { type: number, description: "Net of meals and famine, before the cap." }
    Work:
      type: object
      required: [workers, places, per_worker, per_hour]
      properties:
        workers: { $ref: "#/components/schemas/Count" }
        places: { $ref: "#/components/schemas/Count" }
        per_worker: { type: number, description: "One worker's output now, famine included." }
        per_hour: { type: number }
    Soldiers:
      type: object
      required: [free, garrison, marching, wounded]
      properties:
        free: { $ref: "#/components/schemas/Count" }
        garrison: { $ref: "#/components/schemas/Count" }
        marching: { $ref: "#/components/schemas/Count" }
        wounded: { $ref: "#/components/schemas/Count" }
    Population:
      type: object
      required:
        [total, civilians, workers, idle, free_workers, in_training, soldiers, housing_cap, reserve,
         recruitable, food_per_hour, growth_per_hour, starving, farmers_needed]
      properties:
        total: { $ref: "#/components/schemas/Count" }
        civilians: { $ref: "#/components/schemas/Count" }
        workers: { $ref: "#/components/schemas/Count" }
        idle: { $ref: "#/components/schemas/Count" }
        free_workers: { type: integer, description: The idle who may take a job. }
        in_training: { $ref: "#/components/schemas/Count" }
        soldiers: { $ref: "#/components/schemas/Count" }
        housing_cap: { $ref: "#/components/schemas/Count" }
        reserve: { $ref: "#/components/schemas/Count" }
        recruitable: { $ref: "#/components/schemas/Count" }
        food_per_hour: { type: number, description: What everyone eats. }
        growth_per_hour: { type: number, description: 0 while starving or out of housing. }
        starving: { type: boolean }
        farmers_needed: { type: integer, description: The fewest farmers whose harvest covers the meals. }
        starving_since: { $ref: "#/components/schemas/Time" }
        famine_at:
          type: integer
          description: When food runs out if nothing is done, births counted. Absent if it lasts 30 days.
        next_birth_at: { $ref: "#/components/schemas/Time" }
        full_at: { type: integer, description: "When a growing city fills its housing, if its food lasts." }
        famine: { $ref: "#/components/schemas/Famine" }
    Famine:
      type: object
      description: There only while the city starves, or has a `famine_at`.
      required: [remedy, farmers, dues]
      properties:
        remedy:
          type: string
          enum: [send, reassign, expand, growing]
          description: |
            The least that gives `farmers_needed`: sending the idle, moving other workers, or more
            places. `growing` if there are enough today, and it is births that bring the famine.
        farmers:
          type: integer
          description: Enough to feed full housing with food to spare, as far as there are places and idle people.
        dues:
          type: object
          description: What the Town Hall collects an hour, famine included.
          additionalProperties: { type: number }
    Building:
      type: object
      required: [id, type, level, x, y, width, height]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        type: { $ref: "#/components/schemas/BuildingType" }
        level: { type: integer }
        x: { type: integer }
        y: { type: integer }
        width: { type: integer }
        height: { type: integer }
    Order:
      type: object
      required: [id, kind, running, starts_at, done_at, paid, refunded_on_cancel, lost_on_cancel]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        kind: { type: string, enum: [upgrade, train] }
        running: { type: boolean }
        starts_at: { $ref: "#/components/schemas/Time" }
        done_at: { $ref: "#/components/schemas/Time" }
        paid: { $ref: "#/components/schemas/Goods" }
        refunded_on_cancel: { $ref: "#/components/schemas/Goods" }
        lost_on_cancel: { $ref: "#/components/schemas/Goods" }
        hurry:
          type: object
          description: What one `hurry` would do. Only a running order has it.
          required: [seconds, finishes_from, price]
          properties:
            seconds: { type: integer, description: The most that it takes off. }
            finishes_from: { type: integer, description: From this time on it ends the order at once. }
            price: { $ref: "#/components/schemas/Goods" }
            missing: { $ref: "#/components/schemas/Goods" }
        building: { $ref: "#/components/schemas/Id" }
        level: { type: integer, description: The level that the building will have. }
        troop: { $ref: "#/components/schemas/Troop" }
        count: { type: integer, description: The soldiers in training. }
    City:
      type: object
      required:
        [now, player, name, x, y, deposits, town_hall_level, resources, population, jobs, grid,
         buildings, orders, army, trains, march_slots, marches, incoming, guests, unread_reports, unread_letters]
      properties:
        now: { $ref: "#/components/schemas/Time" }
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        x: { type: integer }
        y: { type: integer }
        deposits: { type: array, items: { $ref: "#/components/schemas/Resource" } }
        town_hall_level: { type: integer }
        changes_at:
          type: integer
          description: The next birth, famine, healing, or end of an order or a march's state. Until then every rate holds.
        restart_at:
          type: integer
          description: When `restart` is allowed again. Absent if it is now.
        restarted_at: { type: integer, description: When the player last started over. Absent if never. }
        resources:
          type: object
          required: [wood, food, stone, metal, gold, crystals]
          properties:
            wood: { $ref: "#/components/schemas/Stock" }
            food: { $ref: "#/components/schemas/Stock" }
            stone: { $ref: "#/components/schemas/Stock" }
            metal: { $ref: "#/components/schemas/Stock" }
            gold: { $ref: "#/components/schemas/Stock" }
            crystals: { $ref: "#/components/schemas/Stock" }
        population: { $ref: "#/components/schemas/Population" }
        jobs:
          type: object
          required: [farmer, woodcutter, stonecutter, metal_miner, gold_miner]
          properties:
            farmer: { $ref: "#/components/schemas/Work" }
            woodcutter: { $ref: "#/components/schemas/Work" }
            stonecutter: { $ref: "#/components/schemas/Work" }
            metal_miner: { $ref: "#/components/schemas/Work" }
            gold_miner: { $ref: "#/components/schemas/Work" }
        grid:
          type: object
          required: [width, height]
          properties: { width: { type: integer }, height: { type: integer } }
        buildings: { type: array, items: { $ref: "#/components/schemas/Building" } }
        orders: { type: array, items: { $ref: "#/components/schemas/Order" } }
        army:
          type: object
          required: [infantry, archer, cavalry, siege]
          properties:
            infantry: { $ref: "#/components/schemas/Soldiers" }
            archer: { $ref: "#/components/schemas/Soldiers" }
            cavalry: { $ref: "#/components/schemas/Soldiers" }
            siege: { $ref: "#/components/schemas/Soldiers" }
        trains: { type: array, description: What the Barracks allow., items: { $ref: "#/components/schemas/Troop" } }
        healed_at: { type: integer, description: When the next of the wounded are free again. }
        march_slots: { $ref: "#/components/schemas/Count" }
        marches: { type: array, items: { $ref: "#/components/schemas/March" } }
        incoming: { type: array, items: { $ref: "#/components/schemas/Incoming" } }
        guests: { type: array, items: { $ref: "#/components/schemas/Guest" } }
        protected_until: { type: integer, description: The end of a beginner's protection. }
        truce_until: { type: integer, description: The end of the truce after a lost defence. }
        circle: { $ref: "#/components/schemas/Id" }
        unread_reports: { $ref: "#/components/schemas/Count" }
        unread_letters: { $ref: "#/components/schemas/Count" }

    Gives:
      type: object
      description: What one building gives at one level. What it does not give is left out.
      properties:
        housing: { type: integer }
        places: { type: integer }
        per_worker: { type: number, description: "A fed worker's yield, which the city's best building of this type sets." }
        caps: { $ref: "#/components/schemas/Goods" }
        reserve: { type: integer }
        march_slots: { type: integer }
        trains: { type: array, items: { $ref: "#/components/schemas/Troop" } }
        training_cut: { type: number, description: The share of training time saved. }
        wall_bonus: { type: number, description: The share added to the defenders' power. }
        unlocks:
          type: array
          description: Types of which this Town Hall level allows one more than the level below.
          items: { $ref: "#/components/schemas/BuildingType" }
    Offer:
      type: object
      required: [type, width, height, price, count, limit, gives]
      properties:
        type: { $ref: "#/components/schemas/BuildingType" }
        width: { type: integer }
        height: { type: integer }
        price: { $ref: "#/components/schemas/Goods" }
        count: { type: integer }
        limit: { type: integer }
        gives: { $ref: "#/components/schemas/Gives" }
        refusal: { $ref: "#/components/schemas/Refusal" }
    BuildingDetail:
      type: object
      required: [id, type, level, gives]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        type: { $ref: "#/components/schemas/BuildingType" }
        level: { type: integer }
        job: { $ref: "#/components/schemas/Job" }
        gives: { $ref: "#/components/schemas/Gives" }
        next:
          type: object
          description: Absent at the highest level.
          required: [level, price, seconds, gives]
          properties:
            level: { type: integer }
            price: { $ref: "#/components/schemas/Goods" }
            seconds: { type: integer }
            gives: { $ref: "#/components/schemas/Gives" }
            housing_cap: { type: integer, description: "The whole city's, if the building gives housing." }
            places: { type: integer, description: "The whole city's at the building's job, if it has one." }
        upgrade_refusal: { $ref: "#/components/schemas/Refusal" }
        demolish_refusal: { $ref: "#/components/schemas/Refusal" }

    Troops:
      type: object
      description: Soldiers by type. A type left out counts as none.
      properties:
        infantry: { $ref: "#/components/schemas/Count" }
        archer: { $ref: "#/components/schemas/Count" }
        cavalry: { $ref: "#/components/schemas/Count" }
        siege: { $ref: "#/components/schemas/Count" }
    Regrowth:
      type: integer
      description: How long a fed city with housing to spare takes to replace these soldiers. Absent if it never does.
    Rates:
      type: object
      required: [per_hour, civilians]
      properties:
        per_hour:
          type: object
          description: Of each resource, net of meals and famine.
          additionalProperties: { type: number }
        famine_at: { type: integer, description: When food runs out. Absent if it lasts 30 days. }
        civilians: { $ref: "#/components/schemas/Count" }
    TrainingPlan:
      type: object
      required: [price, seconds, affordable, recruitable, recruitable_with_workers, from_jobs, before, after]
      properties:
        price: { $ref: "#/components/schemas/Goods" }
        seconds: { type: integer }
        affordable: { type: integer, description: The most of this type that the stocks pay for. }
        recruitable: { $ref: "#/components/schemas/Count" }
        recruitable_with_workers: { type: integer, description: The most with `take_workers`. }
        from_jobs:
          type: object
          description: Workers who would leave each job.
          additionalProperties: { type: integer }
        before: { $ref: "#/components/schemas/Rates" }
        after: { $ref: "#/components/schemas/Rates" }
        to_reserve: { type: integer, description: Those of `from_jobs` who would only make up the reserve. }
        regrowth_seconds: { $ref: "#/components/schemas/Regrowth" }
        refusal: { $ref: "#/components/schemas/Refusal" }

    Mission: { type: string, enum: [attack, gather, scout, reinforce, transport] }
    TurnReason:
      type: string
      description: Why an army is on its way home.
      enum:
        [fought, recalled, camp_empty, node_taken, node_dry, loaded_up, time_up, target_gone,
         target_protected, scouted, delivered, not_mates, host_full]
    Target:
      type: object
      description: What stood on the tile.
      required: [kind]
      properties:
        kind: { type: string, enum: [city, camp, node] }
        level: { type: integer }
        resource: { $ref: "#/components/schemas/Resource" }
        player: { $ref: "#/components/schemas/Id" }
    March:
      type: object
      required: [id, mission, state, x, y, troops, cargo, target, since, seconds]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        mission: { $ref: "#/components/schemas/Mission" }
        state: { type: string, enum: [outbound, gathering, stationed, returning] }
        x: { type: integer }
        y: { type: integer }
        troops: { $ref: "#/components/schemas/Troops" }
        cargo: { $ref: "#/components/schemas/Goods" }
        target: { $ref: "#/components/schemas/Target" }
        name: { type: string, description: Of the city that it was sent to. }
        bot: { type: boolean, description: Whether that city is run by the computer. }
        reason: { $ref: "#/components/schemas/TurnReason" }
        since: { type: integer, description: The start of this state. }
        arrives_at: { type: integer, description: The end of this state. Absent while stationed. }
        seconds:
          type: integer
          description: The whole road, one way. A returning army is (arrives_at − now) ÷ seconds of it from home.
    Incoming:
      type: object
      required: [from, player, x, y, mission, since, arrives_at]
      properties:
        from: { type: string, description: The sender's name. }
        bot: { type: boolean, description: Whether that city is run by the computer. }
        player: { $ref: "#/components/schemas/Id" }
        x: { type: integer, description: Of the sender's city. }
        y: { type: integer }
        mission: { $ref: "#/components/schemas/Mission" }
        since: { $ref: "#/components/schemas/Time" }
        arrives_at: { $ref: "#/components/schemas/Time" }
    MapObject:
      type: object
      required: [kind, x, y]
      properties:
        kind: { type: string, enum: [city, camp, node] }
        missions:
          type: array
          description: Those on which the viewer may send an army there now.
          items: { $ref: "#/components/schemas/Mission" }
        x: { type: integer }
        y: { type: integer }
        level: { type: integer, description: Of a camp. Absent while it is beaten and empty. }
        troops: { $ref: "#/components/schemas/Troops" }
        claimed_by: { type: integer, description: The player who has this camp alone until it is first beaten. }
        resource: { $ref: "#/components/schemas/Resource" }
        amount: { $ref: "#/components/schemas/Count" }
        taken: { type: boolean, description: An army is gathering at this node. }
        back_at: { type: integer, description: "When a camp is whole, or a dry node full, again." }
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        bot: { type: boolean }
        town_hall_level: { type: integer }
        wall: { type: integer, description: A neighbour's wall level. }
        protected_until: { $ref: "#/components/schemas/Time" }
        truce_until: { $ref: "#/components/schemas/Time" }
        circle: { $ref: "#/components/schemas/Id" }
        circle_name: { type: string }
    Terrain:
      type: object
      required: [x, y, width, height, tiles]
      properties:
        x: { type: integer, description: Of the first tile. }
        y: { type: integer }
        width: { type: integer }
        height: { type: integer }
        tiles:
          type: string
          description: "Row after row, a character a tile: `.` meadow, `f` forest, `h` hills, `w` water."
    LossRanges:
      type: object
      description: The least and the most of each type that can fall.
      additionalProperties:
        type: object
        required: [min, max]
        properties: { min: { type: integer }, max: { type: integer } }
    Forecast:
      type: object
      description: The members from `luck_steps` on are there only for an attack.
      required: [seconds, carries, tired, starving, haul]
      properties:
        seconds: { type: integer, description: "On the road, one way." }
        carries: { $ref: "#/components/schemas/Count" }
        tired: { type: boolean }
        starving: { type: boolean }
        haul: { $ref: "#/components/schemas/Goods" }
        no_room: { $ref: "#/components/schemas/Goods" }
        turns_back: { $ref: "#/components/schemas/TurnReason" }
        may_change:
          type: array
          description: Why the march may turn out otherwise. With any of these, `risk` is never `none` or `hopeless`.
          items: { type: string, enum: [defenders, stores, own_army, others_army] }
        gather_seconds: { type: integer }
        learned_at: { type: integer, description: When the player learned what a forecast for a human city rests on. }
        age: { type: integer, description: The seconds since then. }
        ends_protection: { type: boolean, description: Sending this would end the player's own protection or truce. }
        refusal: { $ref: "#/components/schemas/Refusal" }
        luck_steps: { type: integer }
        winning_steps: { type: integer, description: "Of `luck_steps`: the exact chance to win." }
        win_chance: { type: number }
        risk: { type: string, enum: [none, low, even, high, hopeless] }
        power: { type: number }
        enemy_power: { type: number }
        losses: { $ref: "#/components/schemas/LossRanges" }
        enemy_losses: { $ref: "#/components/schemas/LossRanges" }
    Side:
      type: object
      required: [troops, losses, survivors, power, starving, tired, bonus, wall, wall_cancelled, factors]
      properties:
        troops: { $ref: "#/components/schemas/Troops" }
        losses: { $ref: "#/components/schemas/Troops" }
        survivors: { $ref: "#/components/schemas/Troops" }
        power: { type: number, description: Before luck; the product of `factors`. }
        starving: { type: boolean }
        tired: { type: boolean }
        bonus: { type: integer, description: Percent. }
        wall: { type: integer }
        wall_cancelled: { type: integer, description: Levels that siege engines took away. }
        factors:
          type: object
          required: [strength, counters, bonus, hunger, fatigue, wall]
          properties:
            strength: { type: number, description: The sum of count × strength. }
            counters: { type: number }
            bonus: { type: number }
            hunger: { type: number }
            fatigue: { type: number }
            wall: { type: number }
    Battle:
      type: object
      description: |
        An attacker with less than a tenth of a human city's defenders is told only `winner` and
        `attacker`, with counters left out of its power.
      required: [winner, attacker]
      properties:
        winner: { type: string, enum: [attacker, defender] }
        luck: { type: number, description: The share added to the attacker's power. }
        win_chance: { type: number, description: "The attacker's, before luck was drawn." }
        attacker: { $ref: "#/components/schemas/Side" }
        defender: { $ref: "#/components/schemas/Side" }
    Report:
      type: object
      description: One for each march that has something to tell. A battle has `battle_id` to `wounded`.
      required: [id, owner, kind, at, march, x, y, target, read]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        owner: { type: integer, description: The player whose report it is. }
        kind: { type: string, enum: [battle, gathered, turned_back, scout, transport] }
        at: { $ref: "#/components/schemas/Time" }
        march: { $ref: "#/components/schemas/Id" }
        x: { type: integer }
        y: { type: integer }
        target: { $ref: "#/components/schemas/Target" }
        name: { type: string, description: "Of the other side, if it is a city that is still in the realm." }
        bot: { type: boolean, description: Whether the other side is run by the computer. }
        host_name: { type: string, description: Of the Circle-mate whose city the owner's army defended. }
        sender: { type: integer, description: Of scouts or a transport. }
        intel: { $ref: "#/components/schemas/Intel" }
        lost: { $ref: "#/components/schemas/Goods" }
        own_losses: { $ref: "#/components/schemas/Troops" }
        read: { type: boolean }
        reason: { $ref: "#/components/schemas/TurnReason" }
        cargo: { $ref: "#/components/schemas/Goods" }
        battle_id: { $ref: "#/components/schemas/Id" }
        attacker: { $ref: "#/components/schemas/Id" }
        battle: { $ref: "#/components/schemas/Battle" }
        loot: { $ref: "#/components/schemas/Goods" }
        wounded: { $ref: "#/components/schemas/Troops" }
        companies:
          type: array
          description: Attackers first. Only where a side had more than one.
          items:
            type: object
            required: [side, troops, starving, tired, losses, power]
            properties:
              side: { type: string, enum: [attacker, defender] }
              player: { type: integer }
              troops: { $ref: "#/components/schemas/Troops" }
              starving: { type: boolean }
              tired: { type: boolean }
              bonus: { $ref: "#/components/schemas/Troops" }
              losses: { $ref: "#/components/schemas/Troops" }
              power: { type: number }
        power_after_luck: { type: number, description: "The attacker's. Absent where `battle.luck` is." }
        dead: { type: integer, description: "The owner's losses less the wounded, if any." }
        regrowth_seconds: { $ref: "#/components/schemas/Regrowth" }
        home:
          type: object
          description: Added when the army is back. `lost` is what the stores had no room for.
          required: [at, troops, stored, lost]
          properties:
            at: { $ref: "#/components/schemas/Time" }
            troops: { $ref: "#/components/schemas/Troops" }
            stored: { $ref: "#/components/schemas/Goods" }
            lost: { $ref: "#/components/schemas/Goods" }

    Guest:
      type: object
      description: A Circle-mate's army that is stationed in the city.
      required: [from, player, march, troops]
      properties:
        from: { type: string }
        bot: { type: boolean, description: Whether that city is run by the computer. }
        player: { $ref: "#/components/schemas/Id" }
        march: { $ref: "#/components/schemas/Id" }
        troops: { $ref: "#/components/schemas/Troops" }
    Intel:
      type: object
      description: "`stocks`, and the part of them that is `exposed` to plunder, come only from scouts."
      required: [at, troops, wall, starving]
      properties:
        at: { $ref: "#/components/schemas/Time" }
        troops: { $ref: "#/components/schemas/Troops" }
        wall: { type: integer }
        starving: { type: boolean }
        stocks: { $ref: "#/components/schemas/Goods" }
        exposed: { $ref: "#/components/schemas/Goods" }
        bonus: { $ref: "#/components/schemas/Troops" }

    Role: { type: string, enum: [member, elder, leader] }
    CircleCard:
      type: object
      required: [id, name, open, size, leader]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        open: { type: boolean }
        size: { type: integer }
        leader: { $ref: "#/components/schemas/Id" }
        expelled: { type: boolean, description: "There only if the Circle has lately expelled the viewer, who must then apply even if it is open." }
        full: { type: boolean, description: There only if it has no seat left. }
    Circles:
      type: object
      required: [total, circles]
      properties:
        total: { $ref: "#/components/schemas/Count" }
        circles: { type: array, items: { $ref: "#/components/schemas/CircleCard" } }
    Member:
      type: object
      required: [player, name, role, since, bot, x, y, town_hall_level]
      properties:
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        role: { $ref: "#/components/schemas/Role" }
        since: { $ref: "#/components/schemas/Time" }
        bot: { type: boolean }
        x: { type: integer }
        y: { type: integer }
        town_hall_level: { type: integer }
        powers:
          type: array
          description: What the viewer may do to this member, if anything.
          items: { type: string, enum: [expel, set_role] }
    Circle:
      type: object
      required: [members]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        open: { type: boolean }
        size: { type: integer }
        leader: { $ref: "#/components/schemas/Id" }
        expelled: { type: boolean, description: As on a CircleCard. }
        full: { type: boolean, description: As on a CircleCard. }
        role: { $ref: "#/components/schemas/Role" }
        powers:
          type: array
          description: What the viewer may do to the Circle, if anything. Who may admit may also decline.
          items: { type: string, enum: [admit, set_open] }
        members: { type: array, description: Longest-serving first., items: { $ref: "#/components/schemas/Member" } }
        applicants: { type: array, description: For the leader and elders., items: { $ref: "#/components/schemas/Member" } }
        applied_to: { $ref: "#/components/schemas/CircleCard" }
        declined_by:
          $ref: "#/components/schemas/CircleCard"
          description: The Circle that declined the viewer's last application, until they apply or join again.
    Placing:
      type: object
      description: Of a player, who may be in a Circle, or of a Circle.
      required: [rank, name, score]
      properties:
        rank: { type: integer }
        name: { type: string }
        score: { type: integer }
        player: { $ref: "#/components/schemas/Id" }
        bot: { type: boolean }
        circle: { $ref: "#/components/schemas/Id" }
        circle_name: { type: string }
    Rankings:
      type: object
      required: [total, rankings]
      properties:
        total: { $ref: "#/components/schemas/Count" }
        rankings: { type: array, items: { $ref: "#/components/schemas/Placing" } }
        mine: { $ref: "#/components/schemas/Placing" }

    Channel: { type: string, enum: [world, circle] }
    Message:
      type: object
      description: An announcement has no `player`, and an empty `from`.
      required: [id, from, text, at]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        from: { type: string }
        player: { $ref: "#/components/schemas/Id" }
        text: { type: string }
        at: { $ref: "#/components/schemas/Time" }
        shares_report: { type: boolean }
    Chat:
      type: object
      required: [messages, read]
      properties:
        messages: { type: array, items: { $ref: "#/components/schemas/Message" } }
        more: { type: boolean, description: "Given if the list goes on past this page, which holds at most 512 KiB." }
        read: { type: integer, description: The last message that the player has read here. }
        refusal: { $ref: "#/components/schemas/Refusal" }
    Person:
      type: object
      required: [player, name]
      properties:
        player: { $ref: "#/components/schemas/Id" }
        name: { type: string }
    Letter:
      type: object
      required: [id, player, sent, read, at, text]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        player: { type: integer, description: The other of the two. }
        name: { type: string, description: Absent once they have left the realm. }
        sent: { type: boolean, description: Whether this player wrote it. }
        read: { type: boolean }
        at: { $ref: "#/components/schemas/Time" }
        text: { type: string }

    Sparring:
      type: object
      required: [winner, luck, win_chance, attacker, defender, power_after_luck, forecast]
      properties:
        winner: { type: string, enum: [attacker, defender] }
        luck: { type: number }
        win_chance: { type: number }
        attacker: { $ref: "#/components/schemas/Side" }
        defender: { $ref: "#/components/schemas/Side" }
        power_after_luck: { type: number, description: The attacker's. }
        forecast:
          type: object
          required: [luck_steps, winning_steps, win_chance, risk, power, enemy_power, losses, enemy_losses]
          properties:
            luck_steps: { type: integer }
            winning_steps: { type: integer }
            win_chance: { type: number }
            risk: { type: string, enum: [none, low, even, high, hopeless] }
            power: { type: number }
            enemy_power: { type: number }
            losses: { $ref: "#/components/schemas/LossRanges" }
            enemy_losses: { $ref: "#/components/schemas/LossRanges" }
    Absence:
      type: object
      description: |
        It covers the seconds after `from`, up to and with `to`. For each resource, the stock before
        + produced + received − eaten − lost − plundered is the stock at the end.
      required: [from, to, slept, produced, received, lost, eaten, born, trained, seconds_starved, plundered, upgrades, battles]
      properties:
        from: { $ref: "#/components/schemas/Time" }
        to: { $ref: "#/components/schemas/Time" }
        slept: { type: boolean, description: Whether it was so long that the city fell asleep. }
        produced: { $ref: "#/components/schemas/Goods", description: Before the caps. }
        received: { $ref: "#/components/schemas/Goods", description: "What armies and mates brought, before the caps." }
        lost: { $ref: "#/components/schemas/Goods", description: "At the caps, of output and of cargo alike." }
        eaten: { $ref: "#/components/schemas/Count" }
        born: { $ref: "#/components/schemas/Count" }
        trained: { $ref: "#/components/schemas/Troops" }
        seconds_starved: { type: integer }
        plundered: { $ref: "#/components/schemas/Goods" }
        upgrades:
          type: array
          description: Those that finished, oldest first.
          items:
            type: object
            required: [type, level]
            properties:
              type: { $ref: "#/components/schemas/BuildingType" }
              level: { type: integer }
        battles:
          type: array
          description: Newest first. `won` is for the player's side.
          items:
            type: object
            required: [report, won]
            properties:
              report: { $ref: "#/components/schemas/Id" }
              won: { type: boolean }
    Quest:
      type: object
      required: [id, goal, amount, reward, progress, done, claimed]
      properties:
        id: { type: string }
        goal:
          type: string
          description: What `amount` counts; docs/modules/quests.md explains each.
          enum:
            [build, level, workers, people, train, garrison, camps, camp_level, send_gatherers, gather,
             scout, raid, circle, mine]
        building: { $ref: "#/components/schemas/BuildingType" }
        troop: { $ref: "#/components/schemas/Troop" }
        amount: { $ref: "#/components/schemas/Count" }
        reward: { $ref: "#/components/schemas/Goods" }
        progress: { $ref: "#/components/schemas/Count" }
        done: { type: boolean }
        claimed: { type: boolean }
        lost_on_claim: { $ref: "#/components/schemas/Goods" }
        again: { type: boolean, description: "It is claimed, and the city that has started over since has yet to come as far." }
        progress_again: { type: integer, description: "With `again`, how far that city has come. Absent for 0." }

    Rules:
      type: object
      description: The tables of `balance/`, each row under its key and each cell under its column.
      required: [speed, map_size, constants, resources, jobs, buildings, levels, troops, losses, neighbours, characters, quests]
      properties:
        speed: { type: integer, description: Game seconds in a real second. }
        map_size: { type: integer }
        constants:
          type: object
          required:
            [growth_per_hour, food_per_civilian, food_per_recruit, food_per_soldier, food_per_wounded,
             famine_production, famine_battle, reserve_may_work, max_offline_hours, hurry_seconds,
             hurry_crystals, upgrade_queue, restart_days,
             absence_minutes, people_per_soldier, wounded_hours, tired_after_minutes, protection_hours,
             truce_hours, size_gap_levels, attack_warning_minutes, circle_size, aid_town_hall_level,
             siege_per_wall_level, housing_per_house_level, camp_return_minutes, gather_hours, wounded_share,
             counter_bonus, fatigue_battle, wall_bonus, luck, plunder_share, plunder_safe_share,
             yield_per_level]
          properties:
            growth_per_hour: { type: number }
            food_per_civilian: { type: number }
            food_per_recruit: { type: number }
            food_per_soldier: { type: number }
            food_per_wounded: { type: number }
            famine_production: { type: number }
            famine_battle: { type: number }
            reserve_may_work: { type: boolean }
            max_offline_hours: { type: integer }
            hurry_seconds: { type: integer }
            hurry_crystals: { type: integer }
            upgrade_queue: { type: integer }
            restart_days: { type: integer }
            absence_minutes: { type: integer }
            people_per_soldier: { type: integer }
            wounded_hours: { type: integer }
            tired_after_minutes: { type: integer }
            protection_hours: { type: integer }
            truce_hours: { type: integer }
            size_gap_levels: { type: integer }
            attack_warning_minutes: { type: integer }
            circle_size: { type: integer }
            aid_town_hall_level: { type: integer }
            siege_per_wall_level: { type: integer }
            housing_per_house_level: { type: integer }
            camp_return_minutes: { type: integer }
            gather_hours: { type: integer }
            wounded_share: { type: number }
            counter_bonus: { type: number }
            fatigue_battle: { type: number }
            wall_bonus: { type: number }
            luck: { type: number }
            plunder_share: { type: number }
            plunder_safe_share: { type: number }
            yield_per_level: { type: number }
          additionalProperties: { type: [number, boolean] }
        resources: { $ref: "#/components/schemas/Table" }
        jobs:
          type: object
          additionalProperties:
            type: object
            required: [building, makes, yield, places]
            properties:
              yield: { type: number }
              places: { type: integer }
              building: { $ref: "#/components/schemas/BuildingType" }
              makes: { $ref: "#/components/schemas/Resource" }
            additionalProperties: { type: [number, string] }
        buildings: { $ref: "#/components/schemas/Table" }
        levels: { $ref: "#/components/schemas/Table" }
        troops:
          type: object
          additionalProperties:
            type: object
            required: [strength, breaks_walls, seconds_per_tile, carries, training_seconds, barracks_level]
            properties:
              strength: { type: integer }
              beats: { $ref: "#/components/schemas/Troop" }
              breaks_walls: { type: boolean }
              seconds_per_tile: { type: integer }
              carries: { type: integer }
              training_seconds: { type: integer }
              barracks_level: { type: integer }
            additionalProperties: { type: [number, string, boolean] }
        losses: { $ref: "#/components/schemas/Table" }
        neighbours: { $ref: "#/components/schemas/Table" }
        characters: { $ref: "#/components/schemas/Table" }
        quests: { $ref: "#/components/schemas/Table" }
        stats: { $ref: "#/components/schemas/Table" }
        effects: { type: array, items: { type: object, additionalProperties: { type: [number, string] } } }
    Stat:
      enum: [yield, dues, gathering, cap, housing, places, growth, meals, building_price, building_time,
             training_price, training_time, hurry_price, healing_time, march_speed, carrying, attack, defence]
    Effects:
      type: object
      required: [effects, totals]
      properties:
        effects:
          type: array
          items:
            type: object
            required: [stat, source, level, value]
            properties:
              stat: { $ref: "#/components/schemas/Stat" }
              scope: { type: string, description: Left out if it holds for every scope. }
              source: { type: string }
              level: { type: integer }
              value: { type: number, description: The share that it adds at that level. }
              until: { type: integer }
              march: { type: integer, description: The one march that it counts for. }
        totals:
          type: array
          description: The town's sums that are not 0, within their bounds.
          items:
            type: object
            required: [stat, value]
            properties:
              stat: { $ref: "#/components/schemas/Stat" }
              scope: { type: string }
              value: { type: number }
    Table:
      type: object
      additionalProperties:
        type: object
        additionalProperties: { type: [number, string, boolean] }
