/** What the table page offers to boards and extensions, and what it asks of them. Types only. */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} total
 * @property {number | null} member null for a computer
 * @property {string | null} bot
 * @property {boolean} stand_in
 * @property {number} advice_level
 * @property {number | null} place
 * @property {boolean} left
 */

/**
 * @typedef {object} Commitment
 * @property {string} commitment
 * @property {{ name: string, value: string }[]} contributions
 * @property {string | null} [secret]
 */

/**
 * @typedef {object} View
 * @property {string} code
 * @property {number} version
 * @property {"waiting" | "playing" | "finished"} phase
 * @property {"player" | "waiting" | "spectator"} role
 * @property {string} rules
 * @property {string} family
 * @property {Record<string, import("../core/catalogue.js").SettingValue>} settings
 * @property {boolean} locked
 * @property {{ member: number, name: string, host: boolean, seats: number[], has_password: boolean }} you
 * @property {{ member: number, name: string }} host
 * @property {Player[]} players in the game's seat order
 * @property {Player[]} waiting seated, and playing from the next game on
 * @property {string[]} [sitting_out] seated, with no place in the next game
 * @property {{ member: number, name: string }[]} spectators
 * @property {number} free_seats
 * @property {{ min: number, max: number }} player_counts
 * @property {boolean} has_record
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {any} game the game's own view; null before the first game
 * @property {number} game_number
 * @property {boolean} can_switch_rules
 * @property {{ who: "anyone" | "listed" | "no_one", names: string[] }} watch
 * @property {{ seconds: number, deadline: number | null }} clock
 * @property {boolean} [time_up] a computer is playing the rest of this turn
 * @property {"normal" | "fast"} pace
 * @property {{ current: Commitment | null, next: Commitment | null }} fairness
 */

/** @typedef {{ version: number, at: number, kind: string, name?: string } & Record<string, any>} LogEntry */

/**
 * @typedef {object} TableEvents
 * @property {{ view: View, entries: LogEntry[] }} view after the board has drawn it; the entries
 *   are what just happened, and empty after a reload or a gap
 * @property {{ version: number, level: number, advice: any, error?: any }} advice from the server
 * @property {{ version: number, questions: Record<string, unknown> | null }} guard from the server:
 *   the question for each move that has one; null while the analysis cannot tell
 * @property {boolean} played-for whether a computer made the latest move of a player at this device
 * @property {string | null} caution a few words that stand in the top bar for as long as they hold
 * @property {{ member: number, picked: number[] }} gesture what the player on turn has picked, on
 *   another device, since the current view
 * @property {string | null} picked the move that this player's taps amount to, such as "hold 335"
 * @property {string | null} suggest asks the board to mark a move; the next view clears it
 * @property {string} pick asks the board to pick a move's dice or card, without making the move
 * @property {string | null} best in words, the player's best earlier game alone under these rules
 * @property {{ text: string, isNew: boolean }} outcome how the game alone went, by the same measure
 * @property {null} lag something has begun or ceased to wait for the server
 * @property {View} set-back the server has gone back to this view, as after a restore
 * @property {number[]} presence the members who are connected
 * @property {import("./connection.js").ConnectionState} connection
 * @property {LogEntry[]} draw the page's own: the board's part of a "view"
 * @property {null} refused a command was turned down
 */

/**
 * Runs before a move is sent. "silent" leaves the board's own question to be asked.
 * @typedef {(move: string, stale: AbortSignal, boardsQuestion?: import("../core/dialog.js").Question) => Promise<"confirmed" | "cancelled" | "silent">} Guard
 */

/**
 * @typedef {object} MenuItem
 * @property {import("../core/icons.js").IconName} icon
 * @property {() => string} label
 * @property {() => void} action
 * @property {(view: View) => boolean} [shown]
 */

/**
 * @typedef {object} Table
 * @property {View} view the latest
 * @property {AbortSignal} signal aborted when the page is left; listeners go with it
 * @property {<Name extends keyof TableEvents>(name: Name, listener: (detail: TableEvents[Name]) => void) => void} on
 * @property {<Name extends keyof TableEvents>(name: Name, detail: TableEvents[Name]) => void} emit
 * @property {(move: string, question?: import("../core/dialog.js").Question) => Promise<boolean>} play
 *   runs the guards, else asks the question, then sends the move; shows a refusal, and says whether
 *   the move was made. Until then the board is frozen.
 * @property {(command: string, fields?: object) => Promise<boolean>} command shows a refusal too
 * @property {(command: string, fields?: object) => Promise<void>} request shows a long wait,
 *   and rejects with the refusal
 * @property {(command: string, fields?: object) => Promise<void>} requestQuietly for what the
 *   player has not asked for, and need not wait for
 * @property {(picked: number[]) => void} gesture shows the others what is being picked
 * @property {(path: string, options?: import("../core/api.js").CallOptions) => Promise<any>} api
 *   a route of this table, such as "/record", with the player's token
 * @property {Guard[]} guards
 * @property {MenuItem[]} menu
 * @property {{ advice: HTMLElement, result: HTMLElement }} slots The board gives `advice` a place
 *   of fixed size, in which it scrolls; the page hides it unless this device has a seat with a level
 *   of 2 or more in a running game. `result` is a row of buttons under the result.
 */

/**
 * games/<family>/board.js exports `createBoard(table)`, which is called anew for each game. The
 * page draws the top bar (whose turn, clock, connection), the players with their totals, the log
 * and the result. The board fills the rest: 360 × 640 on a small phone, on felt.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(view: View, entries: LogEntry[]) => void} draw while playing and when finished
 * @property {(view: View, seat: number) => import("../core/dom.js").Child} [badge] by a player's name;
 *   a bubbling `badgeschanged` event on `element` has them drawn again between two views
 * @property {(view: View) => string | null} [status] replaces "Your turn" and its like
 * @property {(event: KeyboardEvent) => boolean} [key] a key pressed outside dialogs and fields;
 *   says whether it was used
 * @property {() => [string, string][]} [keys] each key with what it does, for the help
 */

/**
 * A module in extensions.js. It is attached once the first view is there, and then hears a "view".
 * @typedef {{ attach(table: Table): void | Promise<void> }} Extension
 */

export {};
