BEGIN;
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "campaign_person" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "email" varchar(254) NOT NULL UNIQUE, "is_operator" bool NOT NULL, "is_demo" bool NOT NULL, "time_zone" varchar(64) NOT NULL);
CREATE TABLE "campaign_campaign" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "name" varchar(100) NOT NULL, "start_date" bigint NOT NULL, "fixed_calendar" bool NOT NULL, "pace_days" smallint unsigned NOT NULL CHECK ("pace_days" >= 0), "mail_jump" smallint unsigned NOT NULL CHECK ("mail_jump" >= 0), "travel_jump" smallint unsigned NOT NULL CHECK ("travel_jump" >= 0), "is_demo" bool NOT NULL, "created_at" datetime NOT NULL);
CREATE TABLE "campaign_mappedworld" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hex" varchar(4) NOT NULL, "key" text NOT NULL, "name" varchar(60) NOT NULL, "uwp" varchar(9) NOT NULL, "bases" varchar(26) NOT NULL, "zone" varchar(5) NOT NULL, "gas_giants" smallint unsigned NULL CHECK ("gas_giants" >= 0), "remarks" varchar(200) NOT NULL, "allegiance" varchar(60) NOT NULL, "stars" varchar(60) NOT NULL, "sector_id" bigint NOT NULL REFERENCES "campaign_sector" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_world_a_hex" UNIQUE ("sector_id", "hex"));
CREATE TABLE "campaign_tally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
CREATE TABLE "campaign_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "is_thread" bool NOT NULL, "closed_at" datetime NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "created_at" datetime NOT NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_othername" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" text NOT NULL, "is_former" bool NOT NULL, "world_id" bigint NOT NULL REFERENCES "campaign_mappedworld" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_refereeship" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hears" varchar(10) NOT NULL, "digest_hour" smallint unsigned NOT NULL CHECK ("digest_hour" >= 0), "digest_day" date NULL, "away_until" date NULL, "away_note" varchar(200) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "referee_once" UNIQUE ("campaign_id", "person_id"));
CREATE TABLE "campaign_sector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "x" smallint NOT NULL, "y" smallint NOT NULL, "scheme" varchar(10) NOT NULL, "subsector_names" text NOT NULL, "stamp" char(32) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_sector_a_position" UNIQUE ("campaign_id", "x", "y"));
CREATE TABLE "campaign_mappedroute" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "start_column" smallint NOT NULL, "start_row" smallint NOT NULL, "end_column" smallint NOT NULL, "end_row" smallint NOT NULL, "sector_id" bigint NOT NULL REFERENCES "campaign_sector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "person_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_snippet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "text" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_character" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "name_key" text NOT NULL, "state" varchar(10) NOT NULL, "start_date" bigint NOT NULL, "created_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_name_a_campaign" UNIQUE ("campaign_id", "name_key"));
CREATE TABLE "characters_character_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_change" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" text NOT NULL, "by" varchar(40) NOT NULL, "to" text NOT NULL, "note" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_owntable" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "text" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "table_replaced_once" UNIQUE ("campaign_id", "name"));
CREATE TABLE "characters_working" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "turn" integer unsigned NOT NULL CHECK ("turn" >= 0), "key" char(32) NOT NULL UNIQUE, "rule" varchar(60) NOT NULL, "arguments" text NOT NULL CHECK ((JSON_VALID("arguments") OR "arguments" IS NULL)), "by_player" bool NOT NULL, "real_dice" bool NOT NULL, "secret" bool NOT NULL, "players_account" text NOT NULL, "referees_account" text NOT NULL, "effects" text NOT NULL, "steps" text NOT NULL CHECK ((JSON_VALID("steps") OR "steps" IS NULL)), "made_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_roll" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "purpose" text NOT NULL, "notation" varchar(300) NOT NULL, "faces" text NOT NULL CHECK ((JSON_VALID("faces") OR "faces" IS NULL)), "dropped" text NOT NULL CHECK ((JSON_VALID("dropped") OR "dropped" IS NULL)), "total" bigint NOT NULL, "secret" bool NOT NULL, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_history" ("campaign_id" bigint NOT NULL PRIMARY KEY REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "changes" bigint NOT NULL);
CREATE TABLE "timelines_meeting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "waved_place" bool NOT NULL, "waved_time" bool NOT NULL, "waved_because" text NOT NULL, "order" bigint NOT NULL, "recorded_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "first_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "second_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_npc" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "name_key" text NOT NULL, "description" text NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_npc_a_name" UNIQUE ("campaign_id", "name_key"));
CREATE TABLE "timelines_npc_characters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_npc_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_plan" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "place" varchar(200) NOT NULL, "world" text NOT NULL, "stay_together" bool NOT NULL, "made_at" datetime NOT NULL, "closed_at" datetime NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "meeting_id" bigint NULL REFERENCES "timelines_meeting" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_span" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "follows" integer unsigned NULL CHECK ("follows" >= 0), "starts" bigint NOT NULL, "ends" bigint NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "stays" bool NOT NULL, "together" char(32) NULL, "ref" varchar(100) NOT NULL, "order" bigint NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "span_is_first_or_next" CHECK ((("ends" = 0 AND "follows" IS NULL AND "number" = 0 AND "starts" = 0) OR ("ends" >= ("starts") AND "follows" IS NOT NULL AND "number" = ("follows" + 1)))), CONSTRAINT "span_numbered_once" UNIQUE ("character_id", "number"), CONSTRAINT "span_followed_once" UNIQUE ("character_id", "follows"), CONSTRAINT "span_end" UNIQUE ("character_id", "number", "ends"), CONSTRAINT "span_starts_where_the_last_ends" FOREIGN KEY ("character_id", "follows", "starts") REFERENCES "timelines_span" ("character_id", "number", "ends") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_news" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "date" bigint NULL, "transit" bigint NOT NULL, "jump" smallint unsigned NULL CHECK ("jump" >= 0), "order" bigint NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "news_has_one_moment" CHECK ((("date" IS NOT NULL AND "span_id" IS NULL) OR ("date" IS NULL AND "span_id" IS NOT NULL))));
CREATE TABLE "timelines_letter" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "addressed_to" varchar(100) NOT NULL, "text" text NOT NULL, "transit" bigint NULL, "set_aside" bool NOT NULL, "ref" varchar(100) NOT NULL, "order" bigint NOT NULL, "written_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "recipient_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "sent_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_clock" ("character_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "group" bigint NOT NULL, "offset" bigint NOT NULL, "present_id" bigint NOT NULL UNIQUE REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_appearance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" integer NOT NULL, "state" text NOT NULL, "travel" bigint NOT NULL, "jump" smallint unsigned NULL CHECK ("jump" >= 0), "order" bigint NOT NULL, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_amendment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "old_length" bigint NOT NULL, "old_place" varchar(200) NOT NULL, "new_length" bigint NULL, "new_place" varchar(200) NOT NULL, "made_at" datetime NOT NULL, "by_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_tie" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "source_clock" bigint NOT NULL, "target_clock" bigint NOT NULL, "gap" bigint NOT NULL, "lead" bigint NOT NULL, "is_implied" bool NOT NULL, "order" bigint NOT NULL, "appearance_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED, "meeting_id" bigint NULL UNIQUE REFERENCES "timelines_meeting" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "target_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_wish" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "answer" varchar(10) NOT NULL, "known_as" varchar(200) NOT NULL, "is_own" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "plan_id" bigint NOT NULL REFERENCES "timelines_plan" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_door" ("campaign_id" bigint NOT NULL PRIMARY KEY REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "is_open" bool NOT NULL, "places" integer unsigned NULL CHECK ("places" >= 0), "invitation" text NOT NULL);
CREATE TABLE "mailturns_incomingmail" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lane" varchar(300) NOT NULL, "due_at" datetime NULL, "claimed" bool NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "state" varchar(10) NOT NULL, "stopped_by" varchar(30) NOT NULL, "reason" text NOT NULL, "vouched" bool NOT NULL, "envelope_to" text NOT NULL CHECK ((JSON_VALID("envelope_to") OR "envelope_to" IS NULL)), "sender" varchar(254) NOT NULL, "subject" varchar(300) NOT NULL, "message_id" text NOT NULL, "duplicate_key" varchar(64) NULL UNIQUE, "received_at" datetime NOT NULL, "stored_at" datetime NOT NULL, "campaign_id" bigint NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "mailturns_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_incomingmail_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incomingmail_id" bigint NOT NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_mailbox" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "account" varchar(600) NOT NULL UNIQUE, "fetched_at" datetime NULL, "tried_at" datetime NULL, "failing_since" datetime NULL, "error" text NOT NULL, "claimed_until" datetime NULL);
CREATE TABLE "mailturns_seat" ("character_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "standing_orders" text NOT NULL, "wants_receipts" bool NOT NULL, "wants_nudges" bool NOT NULL, "pace_days" smallint unsigned NULL CHECK ("pace_days" >= 0), "heard_at" datetime NOT NULL, "away_since" datetime NULL, "away_note" varchar(200) NOT NULL, "left_at" datetime NULL, "bounce" text NOT NULL);
CREATE TABLE "mailturns_application" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "email" varchar(254) NOT NULL, "name" varchar(100) NOT NULL, "place" varchar(200) NOT NULL, "state" varchar(10) NOT NULL, "waiting_since" datetime NULL, "made_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL UNIQUE REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_attachment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "file" varchar(200) NOT NULL, "name" varchar(200) NOT NULL, "content_type" varchar(200) NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "attached_once" UNIQUE ("campaign_id", "file", "name"));
CREATE TABLE "mailturns_candidate" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "state" varchar(10) NOT NULL, "application_id" bigint NOT NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL UNIQUE REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "candidate_numbered_once" UNIQUE ("application_id", "number"));
CREATE TABLE "mailturns_draft" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" char(32) NOT NULL UNIQUE, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "prose" text NOT NULL, "time" text NOT NULL, "place" text NOT NULL, "way" text NOT NULL, "typed_digest" varchar(64) NOT NULL, "stamp" varchar(16) NOT NULL, "written_for" text NOT NULL, "warning" text NOT NULL, "send_at" datetime NULL, "saved_at" datetime NOT NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "mail_id" bigint NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_charged" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_letters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NOT NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_news" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NOT NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_aside" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_adjustment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_erasure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "asked_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_original" ("mail_id" bigint NOT NULL PRIMARY KEY REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "raw" BLOB NOT NULL);
CREATE TABLE "mailturns_knownsender" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "known_once" UNIQUE ("campaign_id", "person_id", "address"));
CREATE TABLE "mailturns_folder" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" text NOT NULL, "uid_validity" bigint NOT NULL, "last_uid" bigint NOT NULL, "mailbox_id" bigint NOT NULL REFERENCES "mailturns_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "folder_once" UNIQUE ("mailbox_id", "name"));
CREATE TABLE "mailturns_meetrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "asked_at" datetime NOT NULL, "settled_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_message" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_announcement" bool NOT NULL, "key" char(32) NOT NULL UNIQUE, "text" text NOT NULL, "sent_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_message_characters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "message_id" bigint NOT NULL REFERENCES "mailturns_message" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_optout" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_part" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "is_open" bool NOT NULL, "aside" text NOT NULL, "nudged_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL UNIQUE REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "part_numbered_once" UNIQUE ("character_id", "number"));
CREATE TABLE "mailturns_part_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_leg" ("span_id" bigint NOT NULL PRIMARY KEY REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "answer" text NOT NULL, "asked_at" datetime NOT NULL, "settled_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_key" char(32) NOT NULL UNIQUE, "draft_digest" varchar(64) NOT NULL, "prose" text NOT NULL, "sent_at" datetime NOT NULL, "withdrawn_at" datetime NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL UNIQUE REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_appearances" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "appearance_id" bigint NOT NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_ties" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "tie_id" bigint NOT NULL REFERENCES "timelines_tie" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_entry" ("change_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_change" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_sighting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "travel" text NOT NULL, "state" text NOT NULL, "before_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_statement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_referee" bool NOT NULL, "text" text NOT NULL, "cut" text NOT NULL, "remark" varchar(200) NOT NULL, "made_at" datetime NOT NULL, "application_id" bigint NOT NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "mail_id" bigint NULL UNIQUE REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_statement_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "statement_id" bigint NOT NULL REFERENCES "mailturns_statement" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_submission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "cut" text NOT NULL, "remark" varchar(200) NOT NULL, "received_at" datetime NOT NULL, "withdrawn_at" datetime NULL, "mail_id" bigint NULL UNIQUE REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_submission_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "submission_id" bigint NOT NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_submission_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "submission_id" bigint NOT NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_rulerequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rule" varchar(60) NOT NULL, "arguments" text NOT NULL CHECK ((JSON_VALID("arguments") OR "arguments" IS NULL)), "secret" bool NOT NULL, "after_id" bigint NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" bigint NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "stamp" varchar(16) NOT NULL, "used_at" datetime NULL, "revoked_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_outgoingmail" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lane" varchar(300) NOT NULL, "due_at" datetime NULL, "claimed" bool NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "state" varchar(10) NOT NULL, "kind" varchar(20) NOT NULL, "automatic" bool NOT NULL, "to" varchar(254) NOT NULL, "subject" text NOT NULL, "text" text NOT NULL, "html" text NOT NULL, "code" varchar(30) NOT NULL UNIQUE, "message_id" varchar(300) NOT NULL, "provider_id" varchar(300) NOT NULL, "lines" text NOT NULL CHECK ((JSON_VALID("lines") OR "lines" IS NULL)), "references" text NOT NULL, "deferrals" integer unsigned NOT NULL CHECK ("deferrals" >= 0), "error" text NOT NULL, "queued_at" datetime NOT NULL, "sent_at" datetime NULL, "answers_id" bigint NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "application_id" bigint NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "opt_out_id" bigint NULL REFERENCES "mailturns_optout" ("id") DEFERRABLE INITIALLY DEFERRED, "wish_id" bigint NULL REFERENCES "timelines_wish" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "mailturns_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_outgoingmail_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outgoingmail_id" bigint NOT NULL REFERENCES "mailturns_outgoingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_open" bool NOT NULL, "waiting_since" datetime NULL, "snoozed_until" datetime NULL, "opened_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "desk_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "appearance_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "aside_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED, "message_id" bigint NULL REFERENCES "mailturns_message" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED, "npc_id" bigint NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "question_id" bigint NULL REFERENCES "mailturns_question" ("id") DEFERRABLE INITIALLY DEFERRED, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" bigint NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE VIRTUAL TABLE desk_words USING fts5(text, content='desk_searchentry', content_rowid='id', tokenize='porter unicode61 remove_diacritics 2');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "campaign_campaign" VALUES(1,'marches','The Marches',34910352000,0,7,4,2,0,'2026-12-26 19:57:00.372851');
INSERT INTO "campaign_mappedroute" VALUES(1,1,0,4,1,1);
INSERT INTO "campaign_mappedroute" VALUES(2,1,7,2,7,1);
INSERT INTO "campaign_mappedroute" VALUES(3,1,7,3,8,1);
INSERT INTO "campaign_mappedroute" VALUES(4,2,4,3,5,1);
INSERT INTO "campaign_mappedroute" VALUES(5,2,7,3,5,1);
INSERT INTO "campaign_mappedroute" VALUES(6,3,5,5,4,1);
INSERT INTO "campaign_mappedroute" VALUES(7,3,8,5,7,1);
INSERT INTO "campaign_mappedroute" VALUES(8,4,1,6,2,1);
INSERT INTO "campaign_mappedroute" VALUES(9,5,4,6,2,1);
INSERT INTO "campaign_mappedworld" VALUES(1,'0102','halith','Halith','D210455-5','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(2,'0103','brano','Brano','C5549A8-4','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(3,'0106','corach','Corach','D76A569-6','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(4,'0108','rasby','Rasby','F465778-5','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(5,'0109','raseth','Raseth','E554722-5','','',0,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(6,'0201','keswick','Keswick','AAB1577-B','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(7,'0204','kesia','Kesia','S566550-3','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(8,'0205','oravon','Oravon','E799164-3','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(9,'0206','sarstead','Sarstead','D764763-6','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(10,'0208','esida','Esida','N564243-3','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(11,'0209','pelon','Pelon','S6A4422-5','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(12,'0210','brana','Brana','E200141-7','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(13,'0302','ilade','Ilade','C637766-4','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(14,'0303','jorach','Jorach','E334102-8','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(15,'0304','lanmont','Lanmont','E200684-4','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(16,'0305','varon','Varon','A400999-C','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(17,'0306','arwick','Arwick','D573564-2','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(18,'0308','heson','Heson','N223243-9','','',0,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(19,'0309','varus','Varus','S344201-6','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(20,'0310','alida','Alida','D200574-6','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(21,'0402','kirum','Kirum','D543331-4','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(22,'0406','regina','Regina','B00059A-D','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(23,'0409','tamida','Tamida','B694657-8','','',0,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(24,'0502','rasum','Rasum','B263524-C','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(25,'0504','weneth','Weneth','E546300-3','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(26,'0507','efate','Efate','C637830-5','','',0,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(27,'0509','halia','Halia','C678954-4','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(28,'0510','quenea','Quenea','S724688-6','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(29,'0604','peleth','Peleth','S555C63-3','','',1,'Natives','','',1);
INSERT INTO "campaign_mappedworld" VALUES(30,'0605','tollen','Tollen','B778613-7','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(31,'0608','calum','Calum','B767864-9','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(32,'0702','corok','Corok','D231722-7','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(33,'0703','branith','Branith','N67A474-5','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(34,'0705','uleth','Uleth','D768466-6','','',0,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(35,'0710','selick','Selick','D353769-2','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(36,'0806','belrey','Belrey','S999A36-3','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(37,'0808','morai','Morai','F9B499C-2','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(38,'0809','kesden','Kesden','X66177C-0','','',1,'','','',1);
INSERT INTO "campaign_mappedworld" VALUES(39,'0810','nara','Nara','E737615-6','','',1,'','','',1);
INSERT INTO "campaign_note" VALUES(1,'Hale lies.',1,NULL,'','','2026-12-26 19:57:01.411548',1,1);
INSERT INTO "campaign_othername" VALUES(1,'haven',0,30);
INSERT INTO "campaign_person" VALUES(1,'','2026-12-26 19:57:03.432609','referee@example.org',1,0,'UTC');
INSERT INTO "campaign_person" VALUES(2,'','2026-12-26 19:57:00.400785','ana@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(3,'','2026-12-26 19:57:00.826860','bo@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(4,'','2026-12-26 19:57:00.874365','cy@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(5,'','2026-12-26 19:57:00.921389','di@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(6,'','2026-12-26 19:57:00.966269','ed@example.org',0,0,'UTC');
INSERT INTO "campaign_refereeship" VALUES(1,'each',18,NULL,NULL,'',1,1);
INSERT INTO "campaign_sector" VALUES(1,'Reach',0,0,'house','














','7a555cce4c354353a571f4208339c682',1);
INSERT INTO "campaign_signinlink" VALUES(1,'5acc5e3190e36ea3c6698569dbbf7ef1277134ad3646710f9f48842b87a6e8bc','2026-12-26 20:57:03.402567',2);
INSERT INTO "campaign_snippet" VALUES(1,'Docking','The clamps take hold.',1);
INSERT INTO "campaign_tally" VALUES(1,'8eafd458b39c37170fb565ae2ecc6ac170d55803af4856500cdbe084cfd517f3',1,'2026-12-26 20:57:03.391011');
INSERT INTO "characters_change" VALUES(1,'system','','','fast','',1);
INSERT INTO "characters_change" VALUES(2,'trait','Endurance','','2','',1);
INSERT INTO "characters_change" VALUES(3,'skill','Pilot','','2','',1);
INSERT INTO "characters_change" VALUES(4,'gear','Cargo hook','1','','',1);
INSERT INTO "characters_change" VALUES(5,'secret','Psi','','9','',1);
INSERT INTO "characters_change" VALUES(6,'credits','','9,999,999,999.99','','a windfall',1);
INSERT INTO "characters_change" VALUES(7,'ship','Tern','','type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000','',1);
INSERT INTO "characters_change" VALUES(8,'computer','','','Model/1, TL 11, capacity 14, 1 ton','',1);
INSERT INTO "characters_change" VALUES(9,'fuel','','','full','',1);
INSERT INTO "characters_change" VALUES(10,'crew','Engineer','1','','',1);
INSERT INTO "characters_change" VALUES(11,'crew','Steward','1','','',1);
INSERT INTO "characters_change" VALUES(12,'crew','Medic','1','','',1);
INSERT INTO "characters_change" VALUES(13,'mortgage','','','240 payments of Cr154,500','',1);
INSERT INTO "characters_change" VALUES(14,'upkeep','Tern','','paid to period 6','',1);
INSERT INTO "characters_change" VALUES(15,'fuel','','','full','',1);
INSERT INTO "characters_change" VALUES(16,'life','','-1','','',1);
INSERT INTO "characters_change" VALUES(17,'ship','Beowulf','','type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms','',4);
INSERT INTO "characters_change" VALUES(18,'life','','-7','','',4);
INSERT INTO "characters_change" VALUES(19,'wounds','','1','','',4);
INSERT INTO "characters_change" VALUES(20,'credits','','-500','','a bribe',4);
INSERT INTO "characters_change" VALUES(21,'gear','Cutlass','1','','',4);
INSERT INTO "characters_change" VALUES(22,'skill','Pilot','1','','',4);
INSERT INTO "characters_change" VALUES(23,'trait','Strength','','7','',4);
INSERT INTO "characters_change" VALUES(24,'tas','','','yes','',4);
INSERT INTO "characters_change" VALUES(25,'system','','','classic','',4);
INSERT INTO "characters_change" VALUES(26,'field','Rank','','Captain','',4);
INSERT INTO "characters_change" VALUES(27,'secret','Psionic strength','','9','',4);
INSERT INTO "characters_change" VALUES(28,'npc','Athena','','the ship''s computer','',4);
INSERT INTO "characters_change" VALUES(29,'raid','','','Quare','',4);
INSERT INTO "characters_change" VALUES(30,'aboard','','','Beowulf','',4);
INSERT INTO "characters_change" VALUES(31,'fuel','','20','','unrefined',4);
INSERT INTO "characters_change" VALUES(32,'cargo','Textiles','10','','',4);
INSERT INTO "characters_change" VALUES(33,'crew','Pilot','1','','',4);
INSERT INTO "characters_change" VALUES(34,'weapon','Beam laser','1','','',4);
INSERT INTO "characters_change" VALUES(35,'damage','Jump drive','1','','',4);
INSERT INTO "characters_change" VALUES(36,'jumps','','1','','',4);
INSERT INTO "characters_change" VALUES(37,'passengers','High','2','','',4);
INSERT INTO "characters_change" VALUES(38,'freight','','40','','',4);
INSERT INTO "characters_change" VALUES(39,'mail','','','yes','',4);
INSERT INTO "characters_change" VALUES(40,'market','Buying','','rolled 7 at Efate','',4);
INSERT INTO "characters_change" VALUES(41,'computer','','','Model/3, TL 11, capacity 50','',4);
INSERT INTO "characters_change" VALUES(42,'ai','Athena','','Gunnery, Jump, Medical','',4);
INSERT INTO "characters_change" VALUES(43,'mortgage','','','240 payments of Cr154,500','',4);
INSERT INTO "characters_change" VALUES(44,'cost','Insurance','','Cr5,000','',4);
INSERT INTO "characters_change" VALUES(45,'fares','','8,000','','',4);
INSERT INTO "characters_change" VALUES(46,'business','','','150%','',4);
INSERT INTO "characters_change" VALUES(47,'upkeep','Beowulf','','paid to period 3','',4);
INSERT INTO "characters_character" VALUES(1,'Ana','ana','active',34910352000,'2026-12-26 19:57:00.408286',1,2);
INSERT INTO "characters_character" VALUES(2,'Bo','bo','active',34910352000,'2026-12-26 19:57:00.831299',1,3);
INSERT INTO "characters_character" VALUES(3,'Cy','cy','active',34910352000,'2026-12-26 19:57:00.878881',1,4);
INSERT INTO "characters_character" VALUES(4,'Di','di','active',34910352000,'2026-12-26 19:57:00.925739',1,5);
INSERT INTO "characters_character" VALUES(5,'Ed','ed','active',34910352000,'2026-12-26 19:57:00.970660',1,NULL);
INSERT INTO "characters_character_notes" VALUES(1,1,1);
INSERT INTO "characters_owntable" VALUES(1,'library','term | also_called | text
Hale |  | A postmaster.',1);
INSERT INTO "characters_roll" VALUES(1,'I ask about the zeppelin','2D','[3, 5]','[]',8,0,1);
INSERT INTO "characters_roll" VALUES(2,'','2D+1','[6, 4]','[]',11,0,2);
INSERT INTO "characters_roll" VALUES(3,'','3D','[2, 6, 5]','[]',13,1,4);
INSERT INTO "characters_roll" VALUES(4,'Strength','2D','[3, 6]','[]',9,0,5);
INSERT INTO "characters_roll" VALUES(5,'Dexterity','2D','[5, 4]','[]',9,0,5);
INSERT INTO "characters_roll" VALUES(6,'Endurance','2D','[3, 2]','[]',5,0,5);
INSERT INTO "characters_roll" VALUES(7,'Intelligence','2D','[1, 4]','[]',5,0,5);
INSERT INTO "characters_roll" VALUES(8,'Education','2D','[6, 1]','[]',7,0,5);
INSERT INTO "characters_roll" VALUES(9,'Social Standing','2D','[3, 1]','[]',4,0,5);
INSERT INTO "characters_roll" VALUES(10,'Career to try','1D','[6]','[]',6,0,5);
INSERT INTO "characters_roll" VALUES(11,'Enlistment, Other (3+)','2D','[2, 6]','[]',8,0,5);
INSERT INTO "characters_roll" VALUES(12,'Survival in term 1 (5+)','2D','[3, 2]','[]',5,0,5);
INSERT INTO "characters_roll" VALUES(13,'Service table at age 20','1D','[3]','[]',3,0,5);
INSERT INTO "characters_roll" VALUES(14,'Advanced table at age 21','1D','[2]','[]',2,0,5);
INSERT INTO "characters_roll" VALUES(15,'Re-enlistment after term 1 (5+)','2D','[6, 3]','[]',9,0,5);
INSERT INTO "characters_roll" VALUES(16,'Survival in term 2 (5+)','2D','[3, 2]','[]',5,0,5);
INSERT INTO "characters_roll" VALUES(17,'Personal table at age 24','1D','[1]','[]',1,0,5);
INSERT INTO "characters_roll" VALUES(18,'Re-enlistment after term 2 (5+)','2D','[5, 3]','[]',8,0,5);
INSERT INTO "characters_roll" VALUES(19,'Survival in term 3 (5+)','2D','[5, 6]','[]',11,0,5);
INSERT INTO "characters_roll" VALUES(20,'Advanced table at age 28','1D','[5]','[]',5,0,5);
INSERT INTO "characters_roll" VALUES(21,'Re-enlistment after term 3 (5+)','2D','[1, 2]','[]',3,0,5);
INSERT INTO "characters_roll" VALUES(22,'Mustering-out benefit','1D','[2]','[]',2,0,5);
INSERT INTO "characters_roll" VALUES(23,'Mustering-out cash','1D','[2]','[]',2,0,5);
INSERT INTO "characters_roll" VALUES(24,'Mustering-out cash','1D','[3]','[]',3,0,5);
INSERT INTO "characters_roll" VALUES(25,'Psionic strength','2D','[4, 2]','[]',6,1,5);
INSERT INTO "characters_working" VALUES(1,1,'c683505186bb49a08baf0528054ab34e','roll','{"dice": "2D", "purpose": "I ask about the zeppelin"}',1,0,0,'I ask about the zeppelin: 2D (3, 5) = 8','I ask about the zeppelin: 2D (3, 5) = 8','','[]','2026-12-26 19:57:01.467345',1,1);
INSERT INTO "characters_working" VALUES(2,2,'46167231270d4414a3eb9679596a40aa','roll','{"dice": "2D+1"}',0,0,0,'2D+1 (6, 4) = 11','2D+1 (6, 4) = 11','','[]','2026-12-26 19:57:02.374921',1,2);
INSERT INTO "characters_working" VALUES(3,4,'1da286226e9f45599a5ae2e5bb03b2bf','new-ship','{"design": "Free Trader", "name": "Tern"}',0,0,0,'Ana takes command of the **Tern**.

- Type: Free Trader, 200 tons, civilian
- Drives: jump 1, 1G
- Berths: 10 staterooms, 20 low berths
- Fuel: 30 of 30 tons
- Hold: 0 of 88 tons filled
- Hired crew: Engineer, Steward, Medic
- Computer: Model/1, TL 11, capacity 14, 1 ton
- Jumps since maintenance: 0
- Price: Cr37,080,000
- Mortgage: 240 payments of Cr154,500 to go
- Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000','Ana takes command of the **Tern**.

- Type: Free Trader, 200 tons, civilian
- Drives: jump 1, 1G
- Berths: 10 staterooms, 20 low berths
- Fuel: 30 of 30 tons
- Hold: 0 of 88 tons filled
- Hired crew: Engineer, Steward, Medic
- Computer: Model/1, TL 11, capacity 14, 1 ton
- Jumps since maintenance: 0
- Price: Cr37,080,000
- Mortgage: 240 payments of Cr154,500 to go
- Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000

With figures from another edition, which are not in the rule texts: “Ships”.','ship Tern = type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000
computer = Model/1, TL 11, capacity 14, 1 ton
fuel = full
crew Engineer +1
crew Steward +1
crew Medic +1
mortgage = 240 payments of Cr154,500
upkeep Tern = paid to period 6','[]','2026-12-26 19:57:02.640528',1,1);
INSERT INTO "characters_working" VALUES(4,1,'e3214aeb80f042cb975d640a95f2f8f3','roll','{"dice": "3D"}',0,0,1,'','3D (2, 6, 5) = 13','','[]','2026-12-26 19:57:02.956942',1,4);
INSERT INTO "characters_working" VALUES(5,0,'d7d96f1ed9434b0d8126e95bbdd30bb8','classic-character','{}',0,0,0,'- **Characteristics.** Strength: 2D (3, 6) = 9. Dexterity: 2D (5, 4) = 9. Endurance: 2D (3, 2) = 5. Intelligence: 2D (1, 4) = 5. Education: 2D (6, 1) = 7. Social Standing: 2D (3, 1) = 4.
- **Joining.** Career to try: 1D (6) = 6, Other. Enlistment, Other (3+): 2D (2, 6) = 8, accepted.
- **Age 18.** Survival in term 1 (5+): 2D (3, 2) = 5, a light wound and a Purple Heart.
- **Age 19.** Routine duty.
- **Age 20.** Service table at age 20: 1D (3) = 3, Brawling-1.
- **Age 21.** Advanced table at age 21: 1D (2) = 2, Mechanical-1. Re-enlistment after term 1 (5+): 2D (6, 3) = 9, signs on again.
- **Age 22.** Survival in term 2 (5+): 2D (3, 2) = 5, a light wound and a Purple Heart.
- **Age 23.** Routine duty.
- **Age 24.** Personal table at age 24: 1D (1) = 1, +1 Strength (now 10).
- **Age 25.** Re-enlistment after term 2 (5+): 2D (5, 3) = 8, signs on again.
- **Age 26.** Survival in term 3 (5+): 2D (5, 6) = 11, unhurt.
- **Age 27.** Routine duty.
- **Age 28.** Advanced table at age 28: 1D (5) = 5, Brawling-2.
- **Age 29.** Re-enlistment after term 3 (5+): 2D (1, 2) = 3, let go.
- **Mustering out.** Mustering-out benefit: 1D (2) = 2, +1 Intelligence (now 6). Mustering-out cash: 1D (2) = 2, Cr5,000. Mustering-out cash: 1D (3) = 3, Cr10,000.

The character musters out as follows.

- **Career:** Other
- **Terms:** 3
- **Age:** 30
- **Decorations:** Purple Heart ×2
- **Characteristics:** Strength 10, Dexterity 9, Endurance 5, Intelligence 6, Education 7, Social Standing 4
- **Skills:** Brawling-2, Mechanical-1
- **Serious wounds:** 0
- **Possessions:** Cr15,000','- **Characteristics.** Strength: 2D (3, 6) = 9. Dexterity: 2D (5, 4) = 9. Endurance: 2D (3, 2) = 5. Intelligence: 2D (1, 4) = 5. Education: 2D (6, 1) = 7. Social Standing: 2D (3, 1) = 4.
- **Joining.** Career to try: 1D (6) = 6, Other. Enlistment, Other (3+): 2D (2, 6) = 8, accepted.
- **Age 18.** Survival in term 1 (5+): 2D (3, 2) = 5, a light wound and a Purple Heart.
- **Age 19.** Routine duty.
- **Age 20.** Service table at age 20: 1D (3) = 3, Brawling-1.
- **Age 21.** Advanced table at age 21: 1D (2) = 2, Mechanical-1. Re-enlistment after term 1 (5+): 2D (6, 3) = 9, signs on again.
- **Age 22.** Survival in term 2 (5+): 2D (3, 2) = 5, a light wound and a Purple Heart.
- **Age 23.** Routine duty.
- **Age 24.** Personal table at age 24: 1D (1) = 1, +1 Strength (now 10).
- **Age 25.** Re-enlistment after term 2 (5+): 2D (5, 3) = 8, signs on again.
- **Age 26.** Survival in term 3 (5+): 2D (5, 6) = 11, unhurt.
- **Age 27.** Routine duty.
- **Age 28.** Advanced table at age 28: 1D (5) = 5, Brawling-2.
- **Age 29.** Re-enlistment after term 3 (5+): 2D (1, 2) = 3, let go.
- **Mustering out.** Mustering-out benefit: 1D (2) = 2, +1 Intelligence (now 6). Mustering-out cash: 1D (2) = 2, Cr5,000. Mustering-out cash: 1D (3) = 3, Cr10,000.

The character musters out as follows.

- **Career:** Other
- **Terms:** 3
- **Age:** 30
- **Decorations:** Purple Heart ×2
- **Characteristics:** Strength 10, Dexterity 9, Endurance 5, Intelligence 6, Education 7, Social Standing 4
- **Skills:** Brawling-2, Mechanical-1
- **Serious wounds:** 0
- **Possessions:** Cr15,000

Psionic strength: 2D (4, 2) = 6, short of the 9 for training.

With figures from another edition, which are not in the rule texts: “Classic careers”, “Classic ranks”, “Classic skills”, “Classic mustering out”, “Decorations”. Made for Xboat, to stand in for what is not in the rule texts: “Psionic thresholds”.','system = classic
trait Strength = 10
trait Dexterity = 9
trait Endurance = 5
trait Intelligence = 6
trait Education = 7
trait Social Standing = 4
skill Brawling = 2
skill Mechanical = 1
wounds = 0
field Career = Other
field Terms = 3
field Age = 30
field Decorations = Purple Heart ×2
credits +15,000 mustering out
secret Psionic strength = 6','[]','2026-12-26 19:57:03.262449',1,NULL);
INSERT INTO "desk_searchentry" VALUES(1,'Hale
A postmaster.',NULL,NULL,1,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(2,'Hale lies.',NULL,NULL,1,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(3,'Is it raining?',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(4,'Come quickly.',NULL,NULL,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(5,'I ask about the zeppelin [2D (3, 5) = 8].',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "desk_searchentry" VALUES(6,'Regina: The port burns.',NULL,NULL,1,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(7,'A letter comes.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "desk_searchentry" VALUES(8,'Ünter the **zeppelin** ☂.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL);
INSERT INTO "desk_searchentry" VALUES(9,'Half a year passes.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,3,NULL);
INSERT INTO "desk_searchentry" VALUES(10,'A quiet year.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,4,NULL);
INSERT INTO "desk_searchentry" VALUES(11,'You talk.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,5,NULL);
INSERT INTO "desk_searchentry" VALUES(12,'She is lying.',NULL,9,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(13,'I look for Cy.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2);
INSERT INTO "desk_searchentry" VALUES(14,'2D+1 (6, 4) = 11

He is not in.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL);
INSERT INTO "desk_searchentry" VALUES(15,'The ship is yours.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,7,NULL);
INSERT INTO "desk_searchentry" VALUES(16,'Ana takes command of the **Tern**.

- Type: Free Trader, 200 tons, civilian
- Drives: jump 1, 1G
- Berths: 10 staterooms, 20 low berths
- Fuel: 30 of 30 tons
- Hold: 0 of 88 tons filled
- Hired crew: Engineer, Steward, Medic
- Computer: Model/1, TL 11, capacity 14, 1 ton
- Jumps since maintenance: 0
- Price: Cr37,080,000
- Mortgage: 240 payments of Cr154,500 to go
- Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000',NULL,10,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(17,'Athena
the ship''s computer',NULL,NULL,1,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(18,'Mind the step.',NULL,NULL,1,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(19,'I climb the gantry.
/fall 3',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3);
INSERT INTO "desk_searchentry" VALUES(20,'I write from the mailbox.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4);
INSERT INTO "desk_searchentry" VALUES(21,'Regina: The fleet is in.',NULL,NULL,1,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(22,'This announcement has yet to leave.',NULL,NULL,1,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
DELETE FROM "desk_words_config";
INSERT INTO "desk_words_config" VALUES('version',4);
DELETE FROM "desk_words_data";
INSERT INTO "desk_words_data" VALUES(1,X'168122');
INSERT INTO "desk_words_data" VALUES(10,X'00000000020B1A000B1101010101010201010301010401010501010601010701010801010901010A01010000');
INSERT INTO "desk_words_data" VALUES(137438953473,X'00000025033069730F02040104736869700F020301037468650F02020104796F75720F020504070908');
INSERT INTO "desk_words_data" VALUES(274877906945,X'0000020602303010041E180202303010043815020238301002370101311006101C0702013010021302013110022C02013410022E0201671002110102323010021503013010020B0202343010023A0102333010041904010335303010043E0C0102383810022001076163636F756E7410024102026E6110020201056265727468100412070105636170616310022D02076976696C69616E10020D02066F6D6D616E64100204040370757410022802047231353410023D030233371002360402383010024A03023838100247030265771002240105647269766510020E0105656E67696E10022502047665726910024302057870656E73100246010466696C6C10022202036C617410024202036F75721002440203726565100209020375656C1002180102676F10024001046869726510022302036F6C6410021D01046A756D7010040F2401036C6F7710021601076D61696E74656E10023302046564696310022702046F64656C1002290305727467616710023901026F6610080517071F01077061796D656E7410023B0204726963651002350106726576656E75100249010473696E63100232020874617465726F6F6D10021403056577617264100226010474616B65100203020365726E1002070202686510020602016C10022B02016F10023F03016E10080C1207110205726164657210020A020379706510020801047765656B1002450407080708060606060706070809070C070B0A0C0B0809070707070A0A090A09080808080709080A080C09090A0A0C090B090D0A0908070606090A08');
INSERT INTO "desk_words_data" VALUES(412316860417,X'0000000F0730617468656E6111020204');
INSERT INTO "desk_words_data" VALUES(549755813889,X'000000300730617468656E611103020106636F6D70757411020601017311020502036869701102040103746865110203040B0B0608');
INSERT INTO "desk_words_data" VALUES(687194767361,X'0000001E05306D696E641202020104737465701202040103746865120203040909');
INSERT INTO "desk_words_data" VALUES(824633720833,X'000000360230331302070105636C696D62130203010466616C6C130206010667616E747269130205010169130202010374686513020404060A090B06');
INSERT INTO "desk_words_data" VALUES(962072674305,X'00000031053066726F6D14020401016914020201076D61696C626F781402060103746865140205010577726974651402030409060C08');
INSERT INTO "desk_words_data" VALUES(1099511627777,X'0000001E05306D696E641203020104737465701203040103746865120303040909');
INSERT INTO "desk_words_data" VALUES(1236950581249,X'0000002E0630666C6565741502040102696E1502060201731502050106726567696E611502020103746865150203040A07060B');
INSERT INTO "desk_words_data" VALUES(1374389534721,X'000000360830616E6E6F756E631602030102686116020401046C656176160207010374686916020202016F1602060103796574160205040C07090806');
INSERT INTO "desk_words_data" VALUES(2336462209025,X'000001670230310E02030201310E0206010232640502070902020101330502080101340E02050101350502090101360E020401013805020A0101610102030602020202030102020204626F75740502040202736B05020301046275726E0602050104636F6D650402020302040201790D02050103666F720D0204010468616C650102020102020401660902020201650E020701016905020208020202016E0E020A02017303020209020302020802017403020301066C657474657207020302016902020302036F6F6B0D02030201790C020401036E6F740E020901047061737309020502036F7274060204030673746D6173740102040107717569636B6C69040203040265740A020301047261696E03020402056567696E6106020201037368650C0202010474616C6B0B0203020268650502050102030202030105756E74657208020201047965617209020401020402026F750B020201087A657070656C696E0502060302040406060A06060606060F0907090C06080C060609060C060B0608060809080B0C07090A08090D0A0C07');
DELETE FROM "desk_words_docsize";
INSERT INTO "desk_words_docsize" VALUES(1,X'03');
INSERT INTO "desk_words_docsize" VALUES(2,X'02');
INSERT INTO "desk_words_docsize" VALUES(3,X'03');
INSERT INTO "desk_words_docsize" VALUES(4,X'02');
INSERT INTO "desk_words_docsize" VALUES(5,X'09');
INSERT INTO "desk_words_docsize" VALUES(6,X'04');
INSERT INTO "desk_words_docsize" VALUES(7,X'03');
INSERT INTO "desk_words_docsize" VALUES(8,X'03');
INSERT INTO "desk_words_docsize" VALUES(9,X'04');
INSERT INTO "desk_words_docsize" VALUES(10,X'03');
INSERT INTO "desk_words_docsize" VALUES(11,X'02');
INSERT INTO "desk_words_docsize" VALUES(12,X'03');
INSERT INTO "desk_words_docsize" VALUES(13,X'04');
INSERT INTO "desk_words_docsize" VALUES(14,X'09');
INSERT INTO "desk_words_docsize" VALUES(15,X'04');
INSERT INTO "desk_words_docsize" VALUES(16,X'4A');
INSERT INTO "desk_words_docsize" VALUES(17,X'05');
INSERT INTO "desk_words_docsize" VALUES(18,X'03');
INSERT INTO "desk_words_docsize" VALUES(19,X'06');
INSERT INTO "desk_words_docsize" VALUES(20,X'05');
INSERT INTO "desk_words_docsize" VALUES(21,X'05');
INSERT INTO "desk_words_docsize" VALUES(22,X'06');
DELETE FROM "desk_words_idx";
INSERT INTO "desk_words_idx" VALUES(1,X'',2);
INSERT INTO "desk_words_idx" VALUES(2,X'',2);
INSERT INTO "desk_words_idx" VALUES(3,X'',2);
INSERT INTO "desk_words_idx" VALUES(4,X'',2);
INSERT INTO "desk_words_idx" VALUES(5,X'',2);
INSERT INTO "desk_words_idx" VALUES(6,X'',2);
INSERT INTO "desk_words_idx" VALUES(7,X'',2);
INSERT INTO "desk_words_idx" VALUES(8,X'',2);
INSERT INTO "desk_words_idx" VALUES(9,X'',2);
INSERT INTO "desk_words_idx" VALUES(10,X'',2);
INSERT INTO "desk_words_idx" VALUES(17,X'',2);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-26 19:56:59.604220');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-26 19:56:59.615905');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-26 19:56:59.633471');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-26 19:56:59.643039');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-26 19:56:59.650751');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-26 19:56:59.657710');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-26 19:56:59.664534');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-26 19:56:59.666297');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-26 19:56:59.672830');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-26 19:56:59.679848');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-26 19:56:59.686741');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-26 19:56:59.695753');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-26 19:56:59.702756');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-26 19:56:59.709168');
INSERT INTO "django_migrations" VALUES(15,'campaign','0001_initial','2026-12-26 19:56:59.737414');
INSERT INTO "django_migrations" VALUES(16,'characters','0001_initial','2026-12-26 19:56:59.763579');
INSERT INTO "django_migrations" VALUES(17,'timelines','0001_initial','2026-12-26 19:56:59.808254');
INSERT INTO "django_migrations" VALUES(18,'mailturns','0001_initial','2026-12-26 19:56:59.921809');
INSERT INTO "django_migrations" VALUES(19,'desk','0001_initial','2026-12-26 19:56:59.939377');
INSERT INTO "django_migrations" VALUES(20,'desk','0002_full_text','2026-12-26 19:56:59.943765');
INSERT INTO "django_migrations" VALUES(21,'sessions','0001_initial','2026-12-26 19:56:59.951127');
INSERT INTO "django_session" VALUES('5odtkpl2tyz4mcfqrbc8uu66i4fyfg71','.eJxVjMsOwiAQRf-FtSEztNDBpXu_gfAYpGogKe3K-O_apAvd3nPOfQnnt7W4rfPi5iTOAsXpdws-PrjuIN19vTUZW12XOchdkQft8toSPy-H-3dQfC_f2toJIBKaKYxGE4xEASAPWlmrADmRikP2SQ2akDNnMIDK6pSRNaMX7w-mqDbj:1xhXt2:xMrd1AEpYoJ1sHjmLkCsIvvySibt9ziDWhHpW9Asens','2027-03-26 19:57:04.160518');
INSERT INTO "django_session" VALUES('c4alenw453jbugyrd4o52qvdcjg9ctxj','.eJxVjEEOwiAQRe_C2pCBFgou3XsGMjCDVA0kpV0Z765NutDtf-_9lwi4rSVsnZcwkzgLLU6_W8T04LoDumO9NZlaXZc5yl2RB-3y2oifl8P9OyjYy7f2fgJITtkpjtY4GJ2LAHkw2nsNisnpNGQkPRinOHMGC0p7Q1mxYYXi_QGnQTbk:1xhXsy:bplvYb8NeQm9DEn9BcMzJkbKUOV9myzU1fryDnl6gtM','2027-03-26 19:57:00.402032');
INSERT INTO "django_session" VALUES('o6h45z9sp5cec2ajbvxtut6sgrnro6uc','.eJxVjEEOwiAQRe_C2pAZKBRcuvcMBJhBqoYmpV0Z765NutDtf-_9lwhxW2vYOi9hInEWWpx-txTzg9sO6B7bbZZ5busyJbkr8qBdXmfi5-Vw_w5q7PVbez8CZId2TIM1DgbnEkDRRnmvAJmcyrpEUto45MIFLKDyhgqyYYzi_QGn2jbl:1xhXsy:aDW5aplMpVyPOU2Y-fvUcz5Gz-zgOWDtRDtA4voA8sU','2027-03-26 19:57:00.828144');
INSERT INTO "django_session" VALUES('v11rvnncwnqbocamhaymnw9cbacmenqi','.eJxVjMsOwiAQRf-FtSHDs-DSvd9ABhikaiAp7cr479qkC93ec859sYDbWsM2aAlzZmem2el3i5ge1HaQ79hunafe1mWOfFf4QQe_9kzPy-H-HVQc9Vt7PwEkJ-wUtTUOtHMRoCgjvZcgKDuZVMEslXGCChWwIKQ3uQgyJJC9P6hzNuY:1xhXsy:WgncArYUNYCqAa3NA_E1JbS2K_63LFKzicrFkYXUWtc','2027-03-26 19:57:00.875607');
INSERT INTO "django_session" VALUES('3v3a3jcufig8q81h8y4lifesc7ruxyz5','.eJxVjEEOwiAQRe_C2pCBFgou3XsGMjCDVA0kpV0Z765NutDtf-_9lwi4rSVsnZcwkzgLI06_W8T04LoDumO9NZlaXZc5yl2RB-3y2oifl8P9OyjYy7f2fgJITtkpjtY4GJ2LAHkw2nsNisnpNGQkPRinOHMGC0p7Q1mxYYXi_QGpDDbn:1xhXsy:ExsXrV2Hy2_ASqjxZxKyuT_fxO5tm7QuuiLWNk8W_Qc','2027-03-26 19:57:00.922571');
INSERT INTO "django_session" VALUES('ygcrxy9yg5txbraon2tekv1ed5yel75i','.eJxVjEEOwiAQRe_C2pAZWii4dO8ZyACDVA0kpV0Z765NutDtf-_9l_C0rcVvnRc_J3EWRpx-t0DxwXUH6U711mRsdV3mIHdFHrTLa0v8vBzu30GhXr61cxNAtGimMBptYbQ2AORBK-cUICer4pApqUFb5MwZDKByOmVkzUji_QGppTbo:1xhXsy:IaMRcT4IIiOU1Zp2xoU-lR53n7gH74oeQpvVxxYvpyU','2027-03-26 19:57:00.967508');
INSERT INTO "django_session" VALUES('c28auhdg8i8aex5bn83tp8po58gia1g7','.eJxVjMsOwiAQRf-FtSEztNDBpXu_gfAYpGogKe3K-O_apAvd3nPOfQnnt7W4rfPi5iTOAsXpdws-PrjuIN19vTUZW12XOchdkQft8toSPy-H-3dQfC_f2toJIBKaKYxGE4xEASAPWlmrADmRikP2SQ2akDNnMIDK6pSRNaMX7w-mqDbj:1xhXt1:u933Um0PEmysVnFYtt3wVwIBoD6tbDRqqamZarhGGCs','2027-03-26 19:57:03.435645');
INSERT INTO "mailturns_adjustment" VALUES(3,'credits -5',1,9);
INSERT INTO "mailturns_application" VALUES(1,'hzajvstd3zozagwddfrdvgpt','fay@example.org','','','open',NULL,'2026-12-26 19:57:03.195727',1,NULL);
INSERT INTO "mailturns_aside" VALUES(4,'You slip.',3,9);
INSERT INTO "mailturns_attachment" VALUES(1,'1/ed8c9c9fbc8686f3dd080b479e285c011bac096fe2245ce055a51fcb03c2cc09','sketch.txt','application/octet-stream',8,1);
INSERT INTO "mailturns_attachment" VALUES(2,'1/23e1765cd96692fcbaafc1b70970e2dd0f25f9454193be4ab4f10ab8248adbe4','map.txt','application/octet-stream',5,1);
INSERT INTO "mailturns_attachment" VALUES(3,'1/9f0188d9b688bb1532a681c5c966cb9c1d8b17e7d41e4a480a7a81f2e9103011','past.txt','application/octet-stream',8,1);
INSERT INTO "mailturns_attachment" VALUES(4,'1/a27fa2bacd5796b82680016a6b8865a616a9e4f6b6a198d3776ddc07536e3158','plan.txt','application/octet-stream',6,1);
INSERT INTO "mailturns_candidate" VALUES(1,NULL,'kept-back',1,5);
INSERT INTO "mailturns_door" VALUES(1,1,9,'Come *in*.');
INSERT INTO "mailturns_draft" VALUES(8,'3cc225fff6454fa2ad19883ebad34fa7',2,'','','','','8b9227437fd312a8b3b4d2b7989763f4acf58438e8e5cc0a69d429603759c166','364c4deb5da04798','','',NULL,'2026-12-26 19:57:02.962919',1,NULL,4);
INSERT INTO "mailturns_draft" VALUES(9,'5ddf3e01c2414dd7b6641278ba6ca543',1,'Not sent.','1 day','','','60a58d5f2ecabadc4da1a0a19ecb89e27ff20294d68244f718b9a0deb5bc59a6','039d1b753755f263','','',NULL,'2026-12-26 19:57:03.838868',1,NULL,12);
INSERT INTO "mailturns_draft" VALUES(10,'fe93ad5a7e524494a4971b7ab817f22c',1,'This reply is within its send delay.','1 day','','','611c221ab4c7cec7714524672be92e2a565f9612d828ac9a62e7fa027e5c03bf','11451b3a8f76e90d','','','2026-12-26 19:57:34.084779','2026-12-26 19:57:03.980343',1,NULL,11);
INSERT INTO "mailturns_draft_charged" VALUES(1,9,1);
INSERT INTO "mailturns_draft_files" VALUES(2,9,4);
INSERT INTO "mailturns_draft_letters" VALUES(2,9,2);
INSERT INTO "mailturns_draft_news" VALUES(2,9,2);
INSERT INTO "mailturns_entry" VALUES(1,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(2,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(3,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(4,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(5,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(6,10,10,NULL);
INSERT INTO "mailturns_entry" VALUES(7,15,10,7);
INSERT INTO "mailturns_entry" VALUES(8,15,10,7);
INSERT INTO "mailturns_entry" VALUES(9,15,10,7);
INSERT INTO "mailturns_entry" VALUES(10,15,10,7);
INSERT INTO "mailturns_entry" VALUES(11,15,10,7);
INSERT INTO "mailturns_entry" VALUES(12,15,10,7);
INSERT INTO "mailturns_entry" VALUES(13,15,10,7);
INSERT INTO "mailturns_entry" VALUES(14,15,10,7);
INSERT INTO "mailturns_entry" VALUES(15,15,13,NULL);
INSERT INTO "mailturns_entry" VALUES(16,15,13,NULL);
INSERT INTO "mailturns_entry" VALUES(17,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(18,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(19,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(20,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(21,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(22,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(23,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(24,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(25,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(26,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(27,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(28,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(29,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(30,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(31,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(32,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(33,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(34,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(35,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(36,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(37,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(38,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(39,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(40,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(41,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(42,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(43,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(44,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(45,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(46,4,NULL,NULL);
INSERT INTO "mailturns_entry" VALUES(47,4,NULL,NULL);
INSERT INTO "mailturns_erasure" VALUES(1,'2026-12-26 19:57:04.186629',1,6);
INSERT INTO "mailturns_folder" VALUES(1,'INBOX',1798315023,1,1);
INSERT INTO "mailturns_incomingmail" VALUES(1,'character:1',NULL,0,1,'filed','','',0,'[]','ana@example.org','Re: [The Marches] Ana','<179831502142.13292.11220317270166257131@client.example>','aa1b5c1a75417b7c0fa79f81f828c7cca5f948ef0c77eb51604b52aa7cb62063','2026-12-26 19:57:01.430156','2026-12-26 19:57:01.430325',1,1);
INSERT INTO "mailturns_incomingmail" VALUES(2,'character:2',NULL,0,1,'filed','','',0,'[]','bo@example.org','Re: [The Marches] Bo','<179831502227.13292.17881833611229425499@client.example>','ef2df58f7df48d38f59e540f012687c934fa27e7f94943b4eaa24d25baa3f061','2026-12-26 19:57:02.277813','2026-12-26 19:57:02.278006',1,2);
INSERT INTO "mailturns_incomingmail" VALUES(3,'character:2',NULL,0,1,'filed','','',0,'[]','referee@example.org','Re: [The Marches] Referee: Bo, turn 2','<179831502233.13292.4180716151343116836@client.example>','035047e581ba00e3283f3abb983f2292578d8967d35a1163eccd8e3eafa03756','2026-12-26 19:57:02.343904','2026-12-26 19:57:02.344048',1,7);
INSERT INTO "mailturns_incomingmail" VALUES(4,'character:1',NULL,0,1,'filed','','',0,'[]','ana@example.org','Re: [The Marches] Ana','<179831502310.13292.14029029505475202680@client.example>','09b4b5db6a01c445cc6aad0d72158010cfc14b8a02bec2d2e0ca340088a00a22','2026-12-26 19:57:03.105646','2026-12-26 19:57:03.105815',1,1);
INSERT INTO "mailturns_incomingmail" VALUES(5,'sender:fay@example.org',NULL,0,1,'filed','','',0,'[]','fay@example.org','','','1c1288850b4ad2bd7e4b3ecc0648bee732e8cfe41efdb5653f084ca022e7a4d9','2026-12-26 19:57:03.195727','2026-12-26 19:57:03.195839',1,NULL);
INSERT INTO "mailturns_incomingmail" VALUES(6,'character:4',NULL,0,1,'filed','','',0,'[]','di@example.org','Re: [The Marches] Di','<179831502359.13292.5994627970314189084@client.example>','f3e1e053a6079b062ea25b99a7938a0e2b00802b7de6f22dc846e911e0c75b66','2026-12-26 19:57:03','2026-12-26 19:57:03.653804',1,4);
INSERT INTO "mailturns_incomingmail" VALUES(7,'character:3',NULL,0,1,'held','is_from_new_address','It was sent to the reply address for Cy, but not from cy@example.org.',0,'[]','cy@example.net','Re: [The Marches] Cy','<179831502392.13292.7764334213067003393@client.example>','715d27d88fa514633b0412773113248e2e631fb636b00a4eedf49d35cfb042a3','2026-12-26 19:57:03.927514','2026-12-26 19:57:03.927661',1,3);
INSERT INTO "mailturns_incomingmail" VALUES(8,'character:4','2026-12-26 19:57:04.168403',0,0,'new','','',0,'[]','di@example.org','Re: [The Marches] Di','<179831502416.13292.16612099247925231686@client.example>',NULL,'2026-12-26 19:57:04.168358','2026-12-26 19:57:04.168533',1,4);
INSERT INTO "mailturns_incomingmail_workings" VALUES(1,3,2);
INSERT INTO "mailturns_knownsender" VALUES(1,'ana@example.net',1,2);
INSERT INTO "mailturns_leg" VALUES(13,10);
INSERT INTO "mailturns_leg" VALUES(14,11);
INSERT INTO "mailturns_mailbox" VALUES(1,'user54ade32c2e134f06a8f29249f6bee27a at 127.0.0.1:43425','2026-12-26 19:57:03.622287','2026-12-26 19:57:03.681011',NULL,'',NULL);
INSERT INTO "mailturns_meetrequest" VALUES(1,'Cy','2026-12-26 19:57:02.277813',NULL,2);
INSERT INTO "mailturns_message" VALUES(1,1,'2e3d4d593cd34995b7017d539bb33c3a','This announcement has yet to leave.','2026-12-26 19:57:04.125043',1);
INSERT INTO "mailturns_message_characters" VALUES(1,1,1);
INSERT INTO "mailturns_message_characters" VALUES(2,1,2);
INSERT INTO "mailturns_message_characters" VALUES(3,1,3);
INSERT INTO "mailturns_message_characters" VALUES(4,1,4);
INSERT INTO "mailturns_message_characters" VALUES(5,1,5);
INSERT INTO "mailturns_optout" VALUES(1,'sxepwyjnanl77qgrlp6hutqo',1,2,3);
INSERT INTO "mailturns_optout" VALUES(2,'bts2hsaqcyjaf3adnrswzl4r',1,3,4);
INSERT INTO "mailturns_optout" VALUES(3,'sd6x3msjwmkvypxk2rxwsvr7',1,4,5);
INSERT INTO "mailturns_optout" VALUES(4,'rlqbgwhmxnx2kiqwxg47hgxv',1,5,6);
INSERT INTO "mailturns_original" VALUES(1,X'46726F6D3A20616E61406578616D706C652E6F72670D0A546F3A2067616D652B766767367234706B7566796E777064796773737764793267406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20416E610D0A446174653A205361742C2032362044656320323032362031393A35373A3031202D303030300D0A4D6573736167652D49443A203C3137393833313530323134322E31333239322E313132323033313732373031363632353731333140636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D656A723663637177646175666368366765696A74406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D656A723663637177646175666368366765696A74406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353632323435323736303931353637323534313D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353632323435323736303931353637323534313D3D0D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353435373637323933303038343530333733373D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353435373637323933303038343530333733373D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A492061736B2061626F757420746865207A657070656C696E205B5B32445D5D2E0D0A2F6F6F63204973206974207261696E696E673F0D0A2F656E640D0A2F6C657474657220426F0D0A436F6D6520717569636B6C792E0D0A0D0A4F6E204D6F6E2C2035204A616E20323032362061742031303A30322C20546865204D617263686573203C67616D65406578616D706C652E6F72673E2077726F74653A0D0A3E2057656C636F6D6520746F20546865204D6172636865732C20612067616D65206F662054726176656C6C657220706C61796564206279206D61696C2E20596F752061726520416E612E0D0A3E3D32300D0A3E20546F2074616B652061207475726E2C207072657373205265706C7920616E64207772697465207768617420416E61207361797320616E6420646F65732E20546865207265666572656520613D0D0A6E7377657273207769746820776861742068617070656E73206E6578742E20496620796F75207468696E6B206F6620736F6D657468696E67206D6F7265206265666F7265207468656E2C2072653D0D0A706C7920616761696E20616E64206974206A6F696E73207468652073616D65207475726E2E0D0A3E3D32300D0A3E20596F75206E656564206E6F206163636F756E742C20616E6420746865726520617265206E6F20646561646C696E65732E20416E6120686173206120636C6F636B206F66207468656972206F3D0D0A776E2C207768696368206D6F766573206F6E6C7920617320796F75722073746F727920646F65732E0D0A3E3D32300D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E20416E610D0A3E20446174653A20203030312D313130370D0A3E20506C6163653A20526567696E610D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E3D32300D0A3E205265706C7920746F2074686973206D61696C20746F20777269746520666F7220416E612E20466F72206D6F72652C2073656E64202F68656C702E0D0A3E204D61696C2078622D656A723663637177646175666368366765696A740D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353435373637323933303038343530333733373D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E492061736B2061626F757420746865207A657070656C696E205B5B32445D5D2E3C62723E2F6F6F63204973206974207261696E696E673F3C62723E2F656E643C62723E2F6C6574743D0D0A657220426F3C62723E436F6D6520717569636B6C792E3C2F6469763E3C64697620636C6173733D334422676D61696C5F71756F7465223E3C6469763E4F6E204D6F6E2C2035204A616E203230323D0D0A362061742031303A30322C20546865204D61726368657320266C743B67616D65406578616D706C652E6F72672667743B2077726F74653A3C2F6469763E3C626C6F636B71756F74653E0D0A3C64697620636C6173733D3344226D61696C22207374796C653D3344226D61782D77696474683A2036323070783B6D617267696E3A2030206175746F3B70616464696E673A20313870782031363D0D0A70783B666F6E743A20313770782F312E35352047656F726769612C202754696D6573204E657720526F6D616E272C2073657269663B6F766572666C6F772D777261703A20616E7977686572653B3D0D0A223E0D0A0D0A3C70207374796C653D3344226D617267696E3A203020302031656D3B223E57656C636F6D6520746F20546865204D6172636865732C20612067616D65206F662054726176656C6C657220706C613D0D0A796564206279206D61696C2E20596F752061726520416E612E3C2F703E0D0A0D0A3C70207374796C653D3344226D617267696E3A203020302031656D3B223E546F2074616B652061207475726E2C207072657373205265706C7920616E64207772697465207768617420416E61203D0D0A7361797320616E6420646F65732E20546865207265666572656520616E7377657273207769746820776861742068617070656E73206E6578742E20496620796F75207468696E6B206F6620736F3D0D0A6D657468696E67206D6F7265206265666F7265207468656E2C207265706C7920616761696E20616E64206974206A6F696E73207468652073616D65207475726E2E3C2F703E0D0A0D0A3C70207374796C653D3344226D617267696E3A203020302031656D3B223E596F75206E656564206E6F206163636F756E742C20616E6420746865726520617265206E6F20646561646C696E65733D0D0A2E20416E6120686173206120636C6F636B206F66207468656972206F776E2C207768696368206D6F766573206F6E6C7920617320796F75722073746F727920646F65732E3C2F703E0D0A3C7020636C6173733D33442273746174757322207374796C653D3344226D617267696E3A20312E37656D20302031656D3B666F6E742D66616D696C793A2048656C7665746963612C20417269613D0D0A6C2C2073616E732D73657269663B666F6E742D73697A653A20313570783B626F726465722D746F703A2033707820736F6C696420236338333732643B70616464696E672D746F703A20313070783D0D0A3B223E3C7374726F6E673E416E613C2F7374726F6E673E3C62723E0D0A446174653A203030312D313130373C62723E0D0A506C6163653A20526567696E613C2F703E0D0A3C7020636C6173733D334422666F6F74657222207374796C653D3344226D617267696E3A20302030202E36656D3B666F6E742D66616D696C793A2048656C7665746963612C20417269616C2C203D0D0A73616E732D73657269663B666F6E742D73697A653A20313370783B636F6C6F723A20233737373236623B223E5265706C7920746F2074686973206D61696C20746F20777269746520666F7220413D0D0A6E612E20466F72206D6F72652C2073656E64202F68656C702E3C2F703E0D0A0D0A3C7020636C6173733D334422666F6F74657220636F646522207374796C653D3344226D617267696E3A20302030202E36656D3B666F6E742D66616D696C793A2048656C7665746963612C2041723D0D0A69616C2C2073616E732D73657269663B666F6E742D73697A653A20313170783B636F6C6F723A20233737373236623B223E4D61696C2078622D656A723663637177646175666368366765696A743D0D0A3C2F703E0D0A3C2F6469763E0D0A0D0A0D0A3C2F626C6F636B71756F74653E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353435373637323933303038343530333733373D3D2D2D0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353632323435323736303931353637323534313D3D0D0A436F6E74656E742D547970653A206170706C69636174696F6E2F6F637465742D73747265616D0D0A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340D0A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D22736B657463682E747874220D0A4D494D452D56657273696F6E3A20312E300D0A0D0A5953427A613256305932673D0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353632323435323736303931353637323534313D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(2,X'46726F6D3A20626F406578616D706C652E6F72670D0A546F3A2067616D652B7468347537706836657A6B71627436366D67747573696E64406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20426F0D0A446174653A205361742C2032362044656320323032362031393A35373A3032202D303030300D0A4D6573736167652D49443A203C3137393833313530323232372E31333239322E313738383138333336313132323934323534393940636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D7A76323467687068327278766C73346162753271406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D7871757478366D6A36756A6B77616A6137696635406578616D706C652E6F72673E0D0A203C78622D6935726761726672377267343635773237797173406578616D706C652E6F72673E203C78622D7A76323467687068327278766C73346162753271406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323938363934343034353136353637383039373D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323938363934343034353136353637383039373D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A49206C6F6F6B20666F722043792E0D0A2F6D6565742043790D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323938363934343034353136353637383039373D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E49206C6F6F6B20666F722043792E3C62723E2F6D6565742043793C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323938363934343034353136353637383039373D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(3,X'46726F6D3A2072656665726565406578616D706C652E6F72670D0A546F3A2067616D652B646968716633667A68717367746172336A693570706C6964406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20526566657265653A20426F2C207475726E20320D0A446174653A205361742C2032362044656320323032362031393A35373A3032202D303030300D0A4D6573736167652D49443A203C3137393833313530323233332E31333239322E3431383037313631353133343331313638333640636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D786D657176656D6F6A6473327A64357069346F61406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D786D657176656D6F6A6473327A64357069346F61406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323134323831393139343630323231393732333D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323134323831393139343630323231393732333D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A2F726F6C6C2032442B310D0A4865206973206E6F7420696E2E0D0A2F74696D652031206461790D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323134323831393139343630323231393732333D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E2F726F6C6C2032442B313C62723E4865206973206E6F7420696E2E3C62723E2F74696D652031206461793C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323134323831393139343630323231393732333D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(4,X'46726F6D3A20616E61406578616D706C652E6F72670D0A546F3A2067616D652B766767367234706B7566796E777064796773737764793267406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20416E610D0A446174653A205361742C2032362044656320323032362031393A35373A3033202D303030300D0A4D6573736167652D49443A203C3137393833313530323331302E31333239322E313430323930323935303534373532303236383040636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D70346633656B3666667A677A7433637836796467406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D656A723663637177646175666368366765696A74406578616D706C652E6F72673E0D0A203C78622D366D6669356C786634356B7276646A3568726D75406578616D706C652E6F72673E203C78622D70346633656B3666667A677A7433637836796467406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D363735313131383438323333313934303035373D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D363735313131383438323333313934303035373D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A4920636C696D62207468652067616E7472792E0D0A2F66616C6C20330D0A2F656E640D0A2F6C65747465722043790D0A4D696E642074686520737465702E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D363735313131383438323333313934303035373D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E4920636C696D62207468652067616E7472792E3C62723E2F66616C6C20333C62723E2F656E643C62723E2F6C65747465722043793C62723E4D696E642074686520737465702E3C2F3D0D0A6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D363735313131383438323333313934303035373D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(5,X'46726F6D3A20666179406578616D706C652E6F72670A546F3A2067616D652B6A6F696E2D6D617263686573406578616D706C652E6F72670A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323432383532383733323830303338303230313D3D220A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323432383532383733323830303338303230313D3D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740A0A4120726574697265642073636F75742C20706C656173652E0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323432383532383733323830303338303230313D3D0A436F6E74656E742D547970653A206170706C69636174696F6E2F6F637465742D73747265616D0A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D22706173742E747874220A4D494D452D56657273696F6E3A20312E300A0A61475679494842686333513D0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323432383532383733323830303338303230313D3D2D2D0A');
INSERT INTO "mailturns_original" VALUES(6,X'46726F6D3A206469406578616D706C652E6F72670D0A546F3A2067616D652B697861673578796E6D6D6365766370657436766571756175406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2044690D0A446174653A205361742C2032362044656320323032362031393A35373A3033202D303030300D0A4D6573736167652D49443A203C3137393833313530323335392E31333239322E3539393436323739373033313431383930383440636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D7A323762346E35696C643733796476757437367A406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D7A323762346E35696C643733796476757437367A406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383734313335353136353238393534373631373D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383734313335353136353238393534373631373D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A492077726974652066726F6D20746865206D61696C626F782E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383734313335353136353238393534373631373D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E492077726974652066726F6D20746865206D61696C626F782E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383734313335353136353238393534373631373D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(7,X'46726F6D3A206379406578616D706C652E6E65740D0A546F3A2067616D652B79347071717264726575636571343633686262786D6D6D77406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2043790D0A446174653A205361742C2032362044656320323032362031393A35373A3033202D303030300D0A4D6573736167652D49443A203C3137393833313530323339322E31333239322E3737363433333432313330363730303333393340636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D6D73696D69686332796E777A7877323773367A73406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6D73696D69686332796E777A7877323773367A73406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343733313732313137323630373633373335383D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343733313732313137323630373633373335383D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A54686973206D61696C2069732066726F6D20616E20756E6B6E6F776E20616464726573732E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343733313732313137323630373633373335383D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E54686973206D61696C2069732066726F6D20616E20756E6B6E6F776E20616464726573732E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343733313732313137323630373633373335383D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(8,X'46726F6D3A206469406578616D706C652E6F72670D0A546F3A2067616D652B697861673578796E6D6D6365766370657436766571756175406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2044690D0A446174653A205361742C2032362044656320323032362031393A35373A3034202D303030300D0A4D6573736167652D49443A203C3137393833313530323431362E31333239322E313636313230393932343739323532333136383640636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D7A323762346E35696C643733796476757437367A406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D7A323762346E35696C643733796476757437367A406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343538303734373137323234393930313932353D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343538303734373137323234393930313932353D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A54686973206D61696C20697320616363657074656420616E64206E6F74207965742066696C65642E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343538303734373137323234393930313932353D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E54686973206D61696C20697320616363657074656420616E64206E6F74207965742066696C65642E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343538303734373137323234393930313932353D3D2D2D0D0A');
INSERT INTO "mailturns_outgoingmail" VALUES(1,'1:ana@example.org',NULL,0,1,'sent','welcome',0,'ana@example.org','[The Marches] Ana','Welcome to The Marches, a game of Traveller played by mail. You are Ana.

To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.

You need no account, and there are no deadlines. Ana has a clock of their own, which moves only as your story does.

========================
Ana
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-ejr6ccqwdaufch6geijt
','<div class="mail">

<p>Welcome to The Marches, a game of Traveller played by mail. You are Ana.</p>

<p>To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.</p>

<p>You need no account, and there are no deadlines. Ana has a clock of their own, which moves only as your story does.</p>
<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-ejr6ccqwdaufch6geijt</p>
</div>
','xb-ejr6ccqwdaufch6geijt','<xb-ejr6ccqwdaufch6geijt@example.org>','','[]','',0,'','2026-12-26 19:57:00.472592','2026-12-26 19:57:00.796839',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(2,'2:bo@example.org',NULL,0,1,'sent','welcome',0,'bo@example.org','[The Marches] Bo','Welcome to The Marches, a game of Traveller played by mail. You are Bo.

To take a turn, press Reply and write what Bo says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.

You need no account, and there are no deadlines. Bo has a clock of their own, which moves only as your story does.

========================
Bo
Date:  001-1107
Place: Efate
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-xqutx6mj6ujkwaja7if5
','<div class="mail">

<p>Welcome to The Marches, a game of Traveller played by mail. You are Bo.</p>

<p>To take a turn, press Reply and write what Bo says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.</p>

<p>You need no account, and there are no deadlines. Bo has a clock of their own, which moves only as your story does.</p>
<p class="status"><strong>Bo</strong><br>
Date: 001-1107<br>
Place: Efate</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-xqutx6mj6ujkwaja7if5</p>
</div>
','xb-xqutx6mj6ujkwaja7if5','<xb-xqutx6mj6ujkwaja7if5@example.org>','','[]','',0,'','2026-12-26 19:57:00.850617','2026-12-26 19:57:00.856899',NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(3,'3:cy@example.org',NULL,0,1,'sent','welcome',0,'cy@example.org','[The Marches] Cy','Welcome to The Marches, a game of Traveller played by mail. You are Cy.

To take a turn, press Reply and write what Cy says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.

You need no account, and there are no deadlines. Cy has a clock of their own, which moves only as your story does.

========================
Cy
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-msimihc2ynwzxw27s6zs
','<div class="mail">

<p>Welcome to The Marches, a game of Traveller played by mail. You are Cy.</p>

<p>To take a turn, press Reply and write what Cy says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.</p>

<p>You need no account, and there are no deadlines. Cy has a clock of their own, which moves only as your story does.</p>
<p class="status"><strong>Cy</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-msimihc2ynwzxw27s6zs</p>
</div>
','xb-msimihc2ynwzxw27s6zs','<xb-msimihc2ynwzxw27s6zs@example.org>','','[]','',0,'','2026-12-26 19:57:00.898786','2026-12-26 19:57:00.904901',NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(4,'4:di@example.org',NULL,0,1,'sent','welcome',0,'di@example.org','[The Marches] Di','Welcome to The Marches, a game of Traveller played by mail. You are Di.

To take a turn, press Reply and write what Di says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.

You need no account, and there are no deadlines. Di has a clock of their own, which moves only as your story does.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
Mail xb-z27b4n5ild73ydvut76z
','<div class="mail">

<p>Welcome to The Marches, a game of Traveller played by mail. You are Di.</p>

<p>To take a turn, press Reply and write what Di says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.</p>

<p>You need no account, and there are no deadlines. Di has a clock of their own, which moves only as your story does.</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">Mail xb-z27b4n5ild73ydvut76z</p>
</div>
','xb-z27b4n5ild73ydvut76z','<xb-z27b4n5ild73ydvut76z@example.org>','','[]','',0,'','2026-12-26 19:57:00.944080','2026-12-26 19:57:00.950321',NULL,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(5,'5:ed@example.org',NULL,0,1,'sent','welcome',0,'ed@example.org','[The Marches] Ed','Welcome to The Marches, a game of Traveller played by mail. You are Ed.

To take a turn, press Reply and write what Ed says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.

You need no account, and there are no deadlines. Ed has a clock of their own, which moves only as your story does.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
Mail xb-r4lqn4gn7gv456ehi7yb
','<div class="mail">

<p>Welcome to The Marches, a game of Traveller played by mail. You are Ed.</p>

<p>To take a turn, press Reply and write what Ed says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.</p>

<p>You need no account, and there are no deadlines. Ed has a clock of their own, which moves only as your story does.</p>
<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">Mail xb-r4lqn4gn7gv456ehi7yb</p>
</div>
','xb-r4lqn4gn7gv456ehi7yb','<xb-r4lqn4gn7gv456ehi7yb@example.org>','','[]','',0,'','2026-12-26 19:57:00.989552','2026-12-26 19:57:00.995160',NULL,NULL,1,5,NULL,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(6,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Ana’s player asks, out of character','For the referee only. A reply to this mail reaches no player.

Ana’s player asks, out of character:

Is it raining?

Open the desk: http://127.0.0.1:8000/c/marches/questions/1/
Mail xb-w5etbdbyc3ebhlimbj3f
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Ana’s player asks, out of character:</p>

<p>Is it raining?</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/questions/1/">Open the desk</a></p>
<p class="footer code">Mail xb-w5etbdbyc3ebhlimbj3f</p>
</div>
','xb-w5etbdbyc3ebhlimbj3f','<xb-w5etbdbyc3ebhlimbj3f@example.org>','','[]','',0,'','2026-12-26 19:57:01.454231','2026-12-26 19:57:01.491363',1,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(7,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Ana writes to “Bo”','For the referee only. A reply to this mail reaches no player.

Ana writes to “Bo”:

Come quickly.

Open the desk: http://127.0.0.1:8000/c/marches/letters/1/
Mail xb-mcrfx7lbhvvpwjrfsgap
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Ana writes to “Bo”:</p>

<p>Come quickly.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/letters/1/">Open the desk</a></p>
<p class="footer code">Mail xb-mcrfx7lbhvvpwjrfsgap</p>
</div>
','xb-mcrfx7lbhvvpwjrfsgap','<xb-mcrfx7lbhvvpwjrfsgap@example.org>','','[]','',0,'','2026-12-26 19:57:01.457816','2026-12-26 19:57:01.493899',1,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(8,'1:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Ana, turn 1','A reply to this mail goes to the player of Ana.

Ana writes:

I ask about the zeppelin [2D (3, 5) = 8].
(Attached: sketch.txt)

Rolled by Xboat: I ask about the zeppelin: 2D (3, 5) = 8

========================
Ana
Date:  001-1107
Place: Regina
========================

Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer at the desk: http://127.0.0.1:8000/c/marches/characters/1/reply/
Mail xb-xo4dbczt7q2ydlmh3chk
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Ana.</p>

<p class="label">Ana writes:</p>
<p>I ask about the zeppelin [2D (3, 5) = 8].</p>
<p class="footer">(Attached: sketch.txt)</p>

<p class="label">Rolled by Xboat: I ask about the zeppelin: 2D (3, 5) = 8</p>
<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/1/reply/">Answer at the desk</a></p>
<p class="footer code">Mail xb-xo4dbczt7q2ydlmh3chk</p>
</div>
','xb-xo4dbczt7q2ydlmh3chk','<xb-xo4dbczt7q2ydlmh3chk@example.org>','','[]','',0,'','2026-12-26 19:57:01.482306','2026-12-26 19:57:01.497499',1,NULL,1,1,NULL,NULL,NULL,6);
INSERT INTO "mailturns_outgoingmail" VALUES(9,'1:ana@example.org',NULL,0,1,'sent','receipt',1,'ana@example.org','Re: [The Marches] Ana','Ana’s turn 1 is with the referee: 10 words, “I ask about the zeppelin [2D (3, 5) = 8].”; sketch.txt

I ask about the zeppelin: 2D (3, 5) = 8

Your question is with the referee, and costs no turn: 3 words, “Is it raining?”

Your letter to Bo is with the referee: 2 words, “Come quickly.”

========================
Ana
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-6fkvvzvvkkmeamcwnsvq
','<div class="mail">

<p>Ana’s turn 1 is with the referee: 10 words, “I ask about the zeppelin [2D (3, 5) = 8].”; sketch.txt</p>

<p>I ask about the zeppelin: 2D (3, 5) = 8</p>

<p>Your question is with the referee, and costs no turn: 3 words, “Is it raining?”</p>

<p>Your letter to Bo is with the referee: 2 words, “Come quickly.”</p>
<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-6fkvvzvvkkmeamcwnsvq</p>
</div>
','xb-6fkvvzvvkkmeamcwnsvq','<xb-6fkvvzvvkkmeamcwnsvq@example.org>','','["Ana\u2019s turn 1 is with the referee: 10 words, \u201cI ask about the zeppelin [2D (3, 5) = 8].\u201d; sketch.txt", "I ask about the zeppelin: 2D (3, 5) = 8", "Your question is with the referee, and costs no turn: 3 words, \u201cIs it raining?\u201d", "Your letter to Bo is with the referee: 2 words, \u201cCome quickly.\u201d"]','<xb-ejr6ccqwdaufch6geijt@example.org> <179831502142.13292.11220317270166257131@client.example>',0,'','2026-12-26 19:57:01.486067','2026-12-26 19:57:01.500217',1,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(10,'2:bo@example.org',NULL,0,1,'sent','reply',0,'bo@example.org','Re: [The Marches] Bo','A letter comes.

A letter from Ana:

Come quickly.

========================
Bo
Date:  008-1107 (1 week later)
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-i5rgarfr7rg465w27yqs
','<div class="mail">

<p>A letter comes.</p>

<div class="enclosure"><p class="label">A letter from Ana:</p><p>Come quickly.</p></div>

<p class="status"><strong>Bo</strong><br>
Date: 008-1107 (1 week later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-i5rgarfr7rg465w27yqs</p>
</div>
','xb-i5rgarfr7rg465w27yqs','<xb-i5rgarfr7rg465w27yqs@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org>',0,'','2026-12-26 19:57:01.761598','2026-12-26 19:57:01.777396',NULL,NULL,1,2,NULL,NULL,2,2);
INSERT INTO "mailturns_outgoingmail" VALUES(11,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','Ünter the **zeppelin** ☂.

News from Regina:

The port burns.

========================
Ana
Date:  008-1107 (1 week later)
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-vtenqf27pqubhbngia7t
','<div class="mail">

<p>Ünter the <strong>zeppelin</strong> ☂.</p>

<div class="enclosure"><p class="label">News from Regina:</p><p>The port burns.</p></div>

<p class="status"><strong>Ana</strong><br>
Date: 008-1107 (1 week later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-vtenqf27pqubhbngia7t</p>
</div>
','xb-vtenqf27pqubhbngia7t','<xb-vtenqf27pqubhbngia7t@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <179831502142.13292.11220317270166257131@client.example>',0,'','2026-12-26 19:57:01.869532','2026-12-26 19:57:01.878907',1,NULL,1,1,NULL,NULL,1,1);
INSERT INTO "mailturns_outgoingmail" VALUES(12,'1:ana@example.org',NULL,0,1,'sent','met',0,'ana@example.org','Re: [The Marches] Ana','Ana meets Bo. The referee will take it from here.

========================
Ana
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-ljdtpjqpphhjmt4667pe
','<div class="mail">

<p>Ana meets Bo. The referee will take it from here.</p>
<p class="status"><strong>Ana</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-ljdtpjqpphhjmt4667pe</p>
</div>
','xb-ljdtpjqpphhjmt4667pe','<xb-ljdtpjqpphhjmt4667pe@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-vtenqf27pqubhbngia7t@example.org>',0,'','2026-12-26 19:57:01.912946','2026-12-26 19:57:01.919383',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(13,'2:bo@example.org',NULL,0,1,'sent','met',0,'bo@example.org','Re: [The Marches] Bo','Bo meets Ana. The referee will take it from here.

========================
Bo
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-zv24ghph2rxvls4abu2q
','<div class="mail">

<p>Bo meets Ana. The referee will take it from here.</p>
<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-zv24ghph2rxvls4abu2q</p>
</div>
','xb-zv24ghph2rxvls4abu2q','<xb-zv24ghph2rxvls4abu2q@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-i5rgarfr7rg465w27yqs@example.org>',0,'','2026-12-26 19:57:01.914692','2026-12-26 19:57:01.922861',NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(14,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','Half a year passes.

========================
Ana
Date:  148-1107 (5 months later)
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-w7r573hzec24a7tpcjtp
','<div class="mail">

<p>Half a year passes.</p>



<p class="status"><strong>Ana</strong><br>
Date: 148-1107 (5 months later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-w7r573hzec24a7tpcjtp</p>
</div>
','xb-w7r573hzec24a7tpcjtp','<xb-w7r573hzec24a7tpcjtp@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-vtenqf27pqubhbngia7t@example.org>',0,'','2026-12-26 19:57:01.993285','2026-12-26 19:57:01.999653',NULL,NULL,1,1,NULL,NULL,7,1);
INSERT INTO "mailturns_outgoingmail" VALUES(15,'1:ana@example.org',NULL,0,1,'sent','correction',0,'ana@example.org','Re: [The Marches] Ana','A correction from the referee.

Turn 2 took 6 months, not 5 months.

It was six months.

This is where Ana now stands.

========================
Ana
Date:  176-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-4gq6txcjm53d4nxg3sxu
','<div class="mail">

<p>A correction from the referee.</p>

<p>Turn 2 took 6 months, not 5 months.</p>

<p>It was six months.</p>

<p>This is where Ana now stands.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-4gq6txcjm53d4nxg3sxu</p>
</div>
','xb-4gq6txcjm53d4nxg3sxu','<xb-4gq6txcjm53d4nxg3sxu@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-w7r573hzec24a7tpcjtp@example.org>',0,'','2026-12-26 19:57:02.030073','2026-12-26 19:57:02.033612',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(16,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','A quiet year.

========================
Cy
Date:  001-1108 (1 year later)
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-w3uakkzve34vu3vnfres
','<div class="mail">

<p>A quiet year.</p>



<p class="status"><strong>Cy</strong><br>
Date: 001-1108 (1 year later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-w3uakkzve34vu3vnfres</p>
</div>
','xb-w3uakkzve34vu3vnfres','<xb-w3uakkzve34vu3vnfres@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org>',0,'','2026-12-26 19:57:02.088735','2026-12-26 19:57:02.094901',NULL,NULL,1,3,NULL,NULL,3,3);
INSERT INTO "mailturns_outgoingmail" VALUES(17,'1:ana@example.org',NULL,0,1,'sent','met',0,'ana@example.org','Re: [The Marches] Ana','Ana meets Cy. You now share a scene: the referee answers you together, and your clocks move alike. To go your own way, reply with /part on a line of its own.

========================
Ana
Date:  176-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-u77wfjpoig323o2w6oib
','<div class="mail">

<p>Ana meets Cy. You now share a scene: the referee answers you together, and your clocks move alike. To go your own way, reply with /part on a line of its own.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-u77wfjpoig323o2w6oib</p>
</div>
','xb-u77wfjpoig323o2w6oib','<xb-u77wfjpoig323o2w6oib@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-w7r573hzec24a7tpcjtp@example.org>',0,'','2026-12-26 19:57:02.129676','2026-12-26 19:57:02.134609',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(18,'3:cy@example.org',NULL,0,1,'sent','met',0,'cy@example.org','Re: [The Marches] Cy','Cy meets Ana. You now share a scene: the referee answers you together, and your clocks move alike. To go your own way, reply with /part on a line of its own.

========================
Cy
Date:  001-1108
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-totonmw4dwsgamya6x3u
','<div class="mail">

<p>Cy meets Ana. You now share a scene: the referee answers you together, and your clocks move alike. To go your own way, reply with /part on a line of its own.</p>
<p class="status"><strong>Cy</strong><br>
Date: 001-1108<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-totonmw4dwsgamya6x3u</p>
</div>
','xb-totonmw4dwsgamya6x3u','<xb-totonmw4dwsgamya6x3u@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org> <xb-w3uakkzve34vu3vnfres@example.org>',0,'','2026-12-26 19:57:02.130707','2026-12-26 19:57:02.137232',NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(19,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','You talk.

========================
Ana
Date:  176-1107 01:00 (1 hour later)
Place: Regina
With:  Cy
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-6mfi5lxf45krvdj5hrmu
','<div class="mail">

<p>You talk.</p>



<p class="status"><strong>Ana</strong><br>
Date: 176-1107 01:00 (1 hour later)<br>
Place: Regina<br>
With: Cy</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-6mfi5lxf45krvdj5hrmu</p>
</div>
','xb-6mfi5lxf45krvdj5hrmu','<xb-6mfi5lxf45krvdj5hrmu@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-w7r573hzec24a7tpcjtp@example.org>',0,'','2026-12-26 19:57:02.207976','2026-12-26 19:57:02.228230',NULL,NULL,1,1,NULL,NULL,8,1);
INSERT INTO "mailturns_outgoingmail" VALUES(20,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','You talk.

For Cy alone:

She is lying.

========================
Cy
Date:  001-1108 01:00 (1 hour later)
Place: Regina
With:  Ana
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-n4e5ujclo2zfxzr52k6t
','<div class="mail">

<p>You talk.</p>
<div class="enclosure"><p class="label">For Cy alone:</p><p>She is lying.</p></div>


<p class="status"><strong>Cy</strong><br>
Date: 001-1108 01:00 (1 hour later)<br>
Place: Regina<br>
With: Ana</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-n4e5ujclo2zfxzr52k6t</p>
</div>
','xb-n4e5ujclo2zfxzr52k6t','<xb-n4e5ujclo2zfxzr52k6t@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org> <xb-w3uakkzve34vu3vnfres@example.org>',0,'','2026-12-26 19:57:02.219619','2026-12-26 19:57:02.231381',NULL,NULL,1,3,NULL,NULL,9,3);
INSERT INTO "mailturns_outgoingmail" VALUES(21,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Bo asks to meet “Cy”','For the referee only. A reply to this mail reaches no player.

Bo asks to meet “Cy”. It awaits your decision in the queue.

Open the desk: http://127.0.0.1:8000/c/marches/
Mail xb-5pqr7g3oggqaoq763e6z
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Bo asks to meet “Cy”. It awaits your decision in the queue.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/">Open the desk</a></p>
<p class="footer code">Mail xb-5pqr7g3oggqaoq763e6z</p>
</div>
','xb-5pqr7g3oggqaoq763e6z','<xb-5pqr7g3oggqaoq763e6z@example.org>','','[]','',0,'','2026-12-26 19:57:02.289456','2026-12-26 19:57:02.299670',2,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(22,'2:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Bo, turn 2','A reply to this mail goes to the player of Bo.

Bo writes:

I look for Cy.

========================
Bo
Date:  008-1107
Place: Regina
========================

Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer at the desk: http://127.0.0.1:8000/c/marches/characters/2/reply/
Mail xb-xmeqvemojds2zd5pi4oa
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Bo.</p>

<p class="label">Bo writes:</p>
<p>I look for Cy.</p>



<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/2/reply/">Answer at the desk</a></p>
<p class="footer code">Mail xb-xmeqvemojds2zd5pi4oa</p>
</div>
','xb-xmeqvemojds2zd5pi4oa','<xb-xmeqvemojds2zd5pi4oa@example.org>','','[]','',0,'','2026-12-26 19:57:02.293880','2026-12-26 19:57:02.303182',2,NULL,1,2,NULL,NULL,NULL,7);
INSERT INTO "mailturns_outgoingmail" VALUES(23,'2:bo@example.org',NULL,0,1,'sent','receipt',1,'bo@example.org','Re: [The Marches] Bo','Bo’s turn 2 is with the referee: 4 words, “I look for Cy.”

Your wish to meet Cy is with the referee.

========================
Bo
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-xhhevhnbrogwprn5wndq
','<div class="mail">

<p>Bo’s turn 2 is with the referee: 4 words, “I look for Cy.”</p>

<p>Your wish to meet Cy is with the referee.</p>
<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-xhhevhnbrogwprn5wndq</p>
</div>
','xb-xhhevhnbrogwprn5wndq','<xb-xhhevhnbrogwprn5wndq@example.org>','','["Bo\u2019s turn 2 is with the referee: 4 words, \u201cI look for Cy.\u201d", "Your wish to meet Cy is with the referee."]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-i5rgarfr7rg465w27yqs@example.org> <179831502227.13292.17881833611229425499@client.example>',0,'','2026-12-26 19:57:02.295370','2026-12-26 19:57:02.306355',2,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(24,'2:bo@example.org',NULL,0,1,'sent','reply',0,'bo@example.org','Re: [The Marches] Bo','2D+1 (6, 4) = 11

He is not in.

========================
Bo
Date:  009-1107 (1 day later)
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-fptljwolqi3mcsjqd7zs
','<div class="mail">

<p>2D+1 (6, 4) = 11</p>
<p>He is not in.</p>



<p class="status"><strong>Bo</strong><br>
Date: 009-1107 (1 day later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-fptljwolqi3mcsjqd7zs</p>
</div>
','xb-fptljwolqi3mcsjqd7zs','<xb-fptljwolqi3mcsjqd7zs@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-i5rgarfr7rg465w27yqs@example.org> <179831502227.13292.17881833611229425499@client.example>',0,'','2026-12-26 19:57:02.422079','2026-12-26 19:57:02.433647',2,NULL,1,2,NULL,NULL,6,2);
INSERT INTO "mailturns_outgoingmail" VALUES(25,':referee@example.org',NULL,0,1,'sent','notice',0,'referee@example.org','[The Marches] Sent: Bo','For the referee only. A reply to this mail reaches no player.

Your reply to Bo is sent.

Bo is now at Regina on 009-1107.

Time passed: 1 day.

The story sent: 9 words, “2D+1 (6, 4) = 11 He is not in.”

Roll dice: 2D+1 (6, 4) = 11

Open the desk: http://127.0.0.1:8000/c/marches/characters/2/
Mail xb-v2og5c5vxjomzhvge5tg
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Your reply to Bo is sent.</p>

<p>Bo is now at Regina on 009-1107.</p>

<p>Time passed: 1 day.</p>

<p>The story sent: 9 words, “2D+1 (6, 4) = 11 He is not in.”</p>

<p>Roll dice: 2D+1 (6, 4) = 11</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/2/">Open the desk</a></p>
<p class="footer code">Mail xb-v2og5c5vxjomzhvge5tg</p>
</div>
','xb-v2og5c5vxjomzhvge5tg','<xb-v2og5c5vxjomzhvge5tg@example.org>','','[]','<179831502233.13292.4180716151343116836@client.example>',0,'','2026-12-26 19:57:02.425730','2026-12-26 19:57:02.436174',3,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(26,'2:bo@example.org',NULL,0,1,'sent','offer',0,'bo@example.org','Re: [The Marches] Bo','The referee offers Bo a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-s2h4sxfjglhrohjtqkc2
','<div class="mail">

<p>The referee offers Bo a meeting with another traveller.</p>

<p>It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.</p>
<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-s2h4sxfjglhrohjtqkc2</p>
</div>
','xb-s2h4sxfjglhrohjtqkc2','<xb-s2h4sxfjglhrohjtqkc2@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-fptljwolqi3mcsjqd7zs@example.org>',0,'','2026-12-26 19:57:02.446586','2026-12-26 19:57:02.454750',NULL,NULL,1,2,NULL,1,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(27,'4:di@example.org',NULL,0,1,'sent','offer',0,'di@example.org','Re: [The Marches] Di','The referee offers Di a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
Mail xb-zrbtofpjrwja2xs6wvgu
','<div class="mail">

<p>The referee offers Di a meeting with another traveller.</p>

<p>It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">Mail xb-zrbtofpjrwja2xs6wvgu</p>
</div>
','xb-zrbtofpjrwja2xs6wvgu','<xb-zrbtofpjrwja2xs6wvgu@example.org>','','[]','<xb-z27b4n5ild73ydvut76z@example.org>',0,'','2026-12-26 19:57:02.449783','2026-12-26 19:57:02.457344',NULL,NULL,1,4,NULL,2,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(28,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','The ship is yours.

For Ana alone:

Ana takes command of the **Tern**.

- Type: Free Trader, 200 tons, civilian
- Drives: jump 1, 1G
- Berths: 10 staterooms, 20 low berths
- Fuel: 30 of 30 tons
- Hold: 0 of 88 tons filled
- Hired crew: Engineer, Steward, Medic
- Computer: Model/1, TL 11, capacity 14, 1 ton
- Jumps since maintenance: 0
- Price: Cr37,080,000
- Mortgage: 240 payments of Cr154,500 to go
- Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000

========================
Ana
Date:  176-1107 02:00 (1 hour later)
Place: Regina
With:  Cy
Health: 10 of 10 life points, unhurt
Cash:  Cr9,999,999,999.99
Ship:  Tern: fuel 30 of 30 tons, hold 0 of 88 tons, 0 jumps since maintenance
Changed: system: fast; Endurance: 2; Pilot: 2; Cargo hook +1; +Cr9,999,999,999.99 (a windfall); ship Tern: type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000; computer: Model/1, TL 11, capacity 14, 1 ton; fuel: full; crew Engineer +1; crew Steward +1; crew Medic +1; mortgage: 240 payments of Cr154,500
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-p4f3ek6ffzgzt3cx6ydg
','<div class="mail">

<p>The ship is yours.</p>
<div class="enclosure"><p class="label">For Ana alone:</p><p>Ana takes command of the <strong>Tern</strong>.</p>
<ul>
<li>Type: Free Trader, 200 tons, civilian</li>
<li>Drives: jump 1, 1G</li>
<li>Berths: 10 staterooms, 20 low berths</li>
<li>Fuel: 30 of 30 tons</li>
<li>Hold: 0 of 88 tons filled</li>
<li>Hired crew: Engineer, Steward, Medic</li>
<li>Computer: Model/1, TL 11, capacity 14, 1 ton</li>
<li>Jumps since maintenance: 0</li>
<li>Price: Cr37,080,000</li>
<li>Mortgage: 240 payments of Cr154,500 to go</li>
<li>Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000</li>
</ul></div>


<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00 (1 hour later)<br>
Place: Regina<br>
With: Cy<br>
Health: 10 of 10 life points, unhurt<br>
Cash: Cr9,999,999,999.99<br>
Ship: Tern: fuel 30 of 30 tons, hold 0 of 88 tons, 0 jumps since maintenance<br>
Changed: system: fast; Endurance: 2; Pilot: 2; Cargo hook +1; +Cr9,999,999,999.99 (a windfall); ship Tern: type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000; computer: Model/1, TL 11, capacity 14, 1 ton; fuel: full; crew Engineer +1; crew Steward +1; crew Medic +1; mortgage: 240 payments of Cr154,500</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-p4f3ek6ffzgzt3cx6ydg</p>
</div>
','xb-p4f3ek6ffzgzt3cx6ydg','<xb-p4f3ek6ffzgzt3cx6ydg@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-6mfi5lxf45krvdj5hrmu@example.org>',0,'','2026-12-26 19:57:02.815670','2026-12-26 19:57:02.835926',NULL,NULL,1,1,NULL,NULL,10,1);
INSERT INTO "mailturns_outgoingmail" VALUES(29,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','The ship is yours.

========================
Cy
Date:  001-1108 02:00 (1 hour later)
Place: Regina
With:  Ana
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-wiodbrxdwblm5tjk4uwq
','<div class="mail">

<p>The ship is yours.</p>



<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00 (1 hour later)<br>
Place: Regina<br>
With: Ana</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-wiodbrxdwblm5tjk4uwq</p>
</div>
','xb-wiodbrxdwblm5tjk4uwq','<xb-wiodbrxdwblm5tjk4uwq@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org> <xb-n4e5ujclo2zfxzr52k6t@example.org>',0,'','2026-12-26 19:57:02.827719','2026-12-26 19:57:02.838748',NULL,NULL,1,3,NULL,NULL,11,3);
INSERT INTO "mailturns_outgoingmail" VALUES(30,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Ana writes to “Cy”','For the referee only. A reply to this mail reaches no player.

Ana writes to “Cy”:

Mind the step.

Open the desk: http://127.0.0.1:8000/c/marches/letters/2/
Mail xb-b4dij4j6swsajqb2zttk
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Ana writes to “Cy”:</p>

<p>Mind the step.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/letters/2/">Open the desk</a></p>
<p class="footer code">Mail xb-b4dij4j6swsajqb2zttk</p>
</div>
','xb-b4dij4j6swsajqb2zttk','<xb-b4dij4j6swsajqb2zttk@example.org>','','[]','',0,'','2026-12-26 19:57:03.119320','2026-12-26 19:57:03.134527',4,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(31,'1:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Ana & Cy, turn 5','A reply to this mail goes to the players of Ana & Cy.

Ana writes:

I climb the gantry.
/fall 3

Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer at the desk: http://127.0.0.1:8000/c/marches/characters/1/reply/
Mail xb-wno53eoqk3seawq25lvm
','<div class="mail">
<p class="banner">A reply to this mail goes to the players of Ana &amp; Cy.</p>

<p class="label">Ana writes:</p>
<p>I climb the gantry.<br>/fall 3</p>




<p class="footer">Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/1/reply/">Answer at the desk</a></p>
<p class="footer code">Mail xb-wno53eoqk3seawq25lvm</p>
</div>
','xb-wno53eoqk3seawq25lvm','<xb-wno53eoqk3seawq25lvm@example.org>','','[]','',0,'','2026-12-26 19:57:03.125949','2026-12-26 19:57:03.138657',4,NULL,1,1,NULL,NULL,NULL,8);
INSERT INTO "mailturns_outgoingmail" VALUES(32,'1:ana@example.org',NULL,0,1,'sent','receipt',1,'ana@example.org','Re: [The Marches] Ana','Ana’s turn 5 is with the referee: 6 words, “I climb the gantry. /fall 3”

/fall is with the referee, who will work it out.

Your letter to Cy is with the referee: 3 words, “Mind the step.”

========================
Ana
Date:  176-1107 02:00
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-zonpllq4vctxootu3kxe
','<div class="mail">

<p>Ana’s turn 5 is with the referee: 6 words, “I climb the gantry. /fall 3”</p>

<p>/fall is with the referee, who will work it out.</p>

<p>Your letter to Cy is with the referee: 3 words, “Mind the step.”</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-zonpllq4vctxootu3kxe</p>
</div>
','xb-zonpllq4vctxootu3kxe','<xb-zonpllq4vctxootu3kxe@example.org>','','["Ana\u2019s turn 5 is with the referee: 6 words, \u201cI climb the gantry. /fall 3\u201d", "/fall is with the referee, who will work it out.", "Your letter to Cy is with the referee: 3 words, \u201cMind the step.\u201d"]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-p4f3ek6ffzgzt3cx6ydg@example.org> <179831502310.13292.14029029505475202680@client.example>',0,'','2026-12-26 19:57:03.128017','2026-12-26 19:57:03.142453',4,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(33,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] fay@example.org applies to join','For the referee only. A reply to this mail reaches no player.

fay@example.org applies to join:

A retired scout, please.

Open the desk: http://127.0.0.1:8000/c/marches/joining/1/
Mail xb-5kinwxp2vektnrjnd2uy
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>fay@example.org applies to join:</p>

<p>A retired scout, please.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/joining/1/">Open the desk</a></p>
<p class="footer code">Mail xb-5kinwxp2vektnrjnd2uy</p>
</div>
','xb-5kinwxp2vektnrjnd2uy','<xb-5kinwxp2vektnrjnd2uy@example.org>','','[]','',0,'','2026-12-26 19:57:03.222315','2026-12-26 19:57:03.235491',5,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(34,':fay@example.org',NULL,0,1,'sent','application',1,'fay@example.org','[The Marches] Your application','Your application to The Marches is with the referee.

The referee needs a character and a place to muster out. Send one of your own, with what they did each year, or just describe the kind that you would like. If you wish, put any of these on a line of its own:

/name NAME – your character’s name
/at PLACE – where they muster out
/generate 3 – roll up three characters to choose from; add career=Scouts, say, or for another species dice=Str 2D+1
/fast-character or /gurps-character – build one in that system; alone, it tells you what it needs
/pick NUMBER – take that character
/decline NUMBER – turn one down, and the referee will try again
/withdraw – end your application
/erase – end it, and have your address and mails erased

Reply to this mail to add to your application. For more, send /help.
Mail xb-td2jb5ditm4ocic2gspx
','<div class="mail">

<p>Your application to The Marches is with the referee.</p>

<p>The referee needs a character and a place to muster out. Send one of your own, with what they did each year, or just describe the kind that you would like. If you wish, put any of these on a line of its own:</p>

<p><strong>/name NAME</strong> – your character’s name<br><strong>/at PLACE</strong> – where they muster out<br><strong>/generate 3</strong> – roll up three characters to choose from; add career=Scouts, say, or for another species dice=Str 2D+1<br><strong>/fast-character or /gurps-character</strong> – build one in that system; alone, it tells you what it needs<br><strong>/pick NUMBER</strong> – take that character<br><strong>/decline NUMBER</strong> – turn one down, and the referee will try again<br><strong>/withdraw</strong> – end your application<br><strong>/erase</strong> – end it, and have your address and mails erased<br></p>

<p class="footer">Reply to this mail to add to your application. For more, send /help.</p>

<p class="footer code">Mail xb-td2jb5ditm4ocic2gspx</p>
</div>
','xb-td2jb5ditm4ocic2gspx','<xb-td2jb5ditm4ocic2gspx@example.org>','','[]','',0,'','2026-12-26 19:57:03.230604','2026-12-26 19:57:03.241413',5,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(35,':fay@example.org',NULL,0,1,'sent','application',0,'fay@example.org','Re: [The Marches] Your application','From the referee:

Will this do?

Reply to this mail to add to your application. For more, send /help.
Mail xb-epuarxalvwfiynbqanzf
','<div class="mail">

<p>From the referee:</p><p>Will this do?</p>



<p class="footer">Reply to this mail to add to your application. For more, send /help.</p>

<p class="footer code">Mail xb-epuarxalvwfiynbqanzf</p>
</div>
','xb-epuarxalvwfiynbqanzf','<xb-epuarxalvwfiynbqanzf@example.org>','','[]','<xb-td2jb5ditm4ocic2gspx@example.org>',0,'','2026-12-26 19:57:03.329178','2026-12-26 19:57:03.335078',NULL,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(36,':ana@example.org',NULL,0,1,'sent','signin',0,'ana@example.org','Sign in to Xboat','Someone asked to sign in to Xboat with this address. The link below works once, within an hour.

If it was not you, there is nothing to do.

Sign in: http://127.0.0.1:8000/signin/E47he6GV8n8EF-6MuWtB89vB-VZjHXQP/
Mail xb-t3s2kjx66oyi6faqpxv5
','<div class="mail">

<p>Someone asked to sign in to Xboat with this address. The link below works once, within an hour.</p>

<p>If it was not you, there is nothing to do.</p>


<p class="label"><a href="http://127.0.0.1:8000/signin/E47he6GV8n8EF-6MuWtB89vB-VZjHXQP/">Sign in</a></p>
<p class="footer code">Mail xb-t3s2kjx66oyi6faqpxv5</p>
</div>
','xb-t3s2kjx66oyi6faqpxv5','<xb-t3s2kjx66oyi6faqpxv5@example.org>','','[]','',0,'','2026-12-26 19:57:03.405728','2026-12-26 19:57:03.410541',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(37,'2:bo@example.org',NULL,0,1,'practice','nudge',1,'bo@example.org','Re: [The Marches] Bo','It is Bo’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Where the story stands:

2D+1 (6, 4) = 11

He is not in.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-bsztewa6e6kl3444w3ny
','<div class="mail">


<p>It is Bo’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<div class="enclosure"><p class="label">Where the story stands:</p><p>2D+1 (6, 4) = 11</p>
<p>He is not in.</p></div>

<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-bsztewa6e6kl3444w3ny</p>
</div>
','xb-bsztewa6e6kl3444w3ny','<xb-bsztewa6e6kl3444w3ny@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-fptljwolqi3mcsjqd7zs@example.org>',0,'','2026-12-26 19:57:03.498046','2026-12-26 19:57:03.501657',NULL,NULL,1,2,1,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(38,'3:cy@example.org',NULL,0,1,'practice','nudge',1,'cy@example.org','Re: [The Marches] Cy','It is Cy’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Where the story stands:

The ship is yours.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Cy
Date:  001-1108 02:00
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-qbufa25467bn2yvroxot
','<div class="mail">


<p>It is Cy’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<div class="enclosure"><p class="label">Where the story stands:</p><p>The ship is yours.</p></div>

<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-qbufa25467bn2yvroxot</p>
</div>
','xb-qbufa25467bn2yvroxot','<xb-qbufa25467bn2yvroxot@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org> <xb-wiodbrxdwblm5tjk4uwq@example.org>',0,'','2026-12-26 19:57:03.537608','2026-12-26 19:57:03.540875',NULL,NULL,1,3,2,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(39,'4:di@example.org',NULL,0,1,'practice','nudge',1,'di@example.org','Re: [The Marches] Di','It is Di’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Your story has not begun. Press Reply, and write what Di says and does.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
Mail xb-hjmlhz5fbzkolomwaian
','<div class="mail">


<p>It is Di’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<p>Your story has not begun. Press Reply, and write what Di says and does.</p>
<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">Mail xb-hjmlhz5fbzkolomwaian</p>
</div>
','xb-hjmlhz5fbzkolomwaian','<xb-hjmlhz5fbzkolomwaian@example.org>','','[]','<xb-z27b4n5ild73ydvut76z@example.org>',0,'','2026-12-26 19:57:03.564884','2026-12-26 19:57:03.568164',NULL,NULL,1,4,3,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(40,'5:ed@example.org',NULL,0,1,'practice','nudge',1,'ed@example.org','Re: [The Marches] Ed','It is Ed’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Your story has not begun. Press Reply, and write what Ed says and does.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
Mail xb-egb6amcbkvavw5jbpv75
','<div class="mail">


<p>It is Ed’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<p>Your story has not begun. Press Reply, and write what Ed says and does.</p>
<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">Mail xb-egb6amcbkvavw5jbpv75</p>
</div>
','xb-egb6amcbkvavw5jbpv75','<xb-egb6amcbkvavw5jbpv75@example.org>','','[]','<xb-r4lqn4gn7gv456ehi7yb@example.org>',0,'','2026-12-26 19:57:03.592754','2026-12-26 19:57:03.596171',NULL,NULL,1,5,4,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(41,'4:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Di, turn 1','A reply to this mail goes to the player of Di.

Di writes:

I write from the mailbox.

========================
Di
Date:  001-1107
Place: Haven
========================

Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer at the desk: http://127.0.0.1:8000/c/marches/characters/4/reply/
Mail xb-hmdyzp7vvpgln6fza5rn
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Di.</p>

<p class="label">Di writes:</p>
<p>I write from the mailbox.</p>



<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/4/reply/">Answer at the desk</a></p>
<p class="footer code">Mail xb-hmdyzp7vvpgln6fza5rn</p>
</div>
','xb-hmdyzp7vvpgln6fza5rn','<xb-hmdyzp7vvpgln6fza5rn@example.org>','','[]','',0,'','2026-12-26 19:57:03.665885','2026-12-26 19:57:03.673092',6,NULL,1,4,NULL,NULL,NULL,9);
INSERT INTO "mailturns_outgoingmail" VALUES(42,'4:di@example.org',NULL,0,1,'sent','receipt',1,'di@example.org','Re: [The Marches] Di','Di’s turn 1 is with the referee: 5 words, “I write from the mailbox.”

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
Mail xb-efkl4ano52rt7xeux2fz
','<div class="mail">

<p>Di’s turn 1 is with the referee: 5 words, “I write from the mailbox.”</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">Mail xb-efkl4ano52rt7xeux2fz</p>
</div>
','xb-efkl4ano52rt7xeux2fz','<xb-efkl4ano52rt7xeux2fz@example.org>','','["Di\u2019s turn 1 is with the referee: 5 words, \u201cI write from the mailbox.\u201d"]','<xb-z27b4n5ild73ydvut76z@example.org> <179831502359.13292.5994627970314189084@client.example>',0,'','2026-12-26 19:57:03.667758','2026-12-26 19:57:03.676747',6,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(43,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] A mail from cy@example.net is held','For the referee only. A reply to this mail reaches no player.

A mail from cy@example.net is held. It was sent to the reply address for Cy, but not from cy@example.org.

Open the desk: http://127.0.0.1:8000/c/marches/mail/
Mail xb-yjotnr3ldbo6l6jvwqum
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>A mail from cy@example.net is held. It was sent to the reply address for Cy, but not from cy@example.org.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/mail/">Open the desk</a></p>
<p class="footer code">Mail xb-yjotnr3ldbo6l6jvwqum</p>
</div>
','xb-yjotnr3ldbo6l6jvwqum','<xb-yjotnr3ldbo6l6jvwqum@example.org>','','[]','',0,'','2026-12-26 19:57:03.939612','2026-12-26 19:57:03.944228',7,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(44,'5:ed@example.org','2026-12-26 19:57:04.131086',0,0,'queued','message',0,'ed@example.org','Re: [The Marches] Ed','To all players, from the referee:

This announcement has yet to leave.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
Mail xb-el2jkzzewudvv3iwclez
','<div class="mail">

<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">Mail xb-el2jkzzewudvv3iwclez</p>
</div>
','xb-el2jkzzewudvv3iwclez','<xb-el2jkzzewudvv3iwclez@example.org>','','[]','<xb-r4lqn4gn7gv456ehi7yb@example.org>',0,'','2026-12-26 19:57:04.131250',NULL,NULL,NULL,1,5,NULL,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(45,'4:di@example.org','2026-12-26 19:57:04.133070',0,0,'queued','message',0,'di@example.org','Re: [The Marches] Di','To all players, from the referee:

This announcement has yet to leave.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
Mail xb-ep7ztdnmnbzg47s7pxh7
','<div class="mail">

<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">Mail xb-ep7ztdnmnbzg47s7pxh7</p>
</div>
','xb-ep7ztdnmnbzg47s7pxh7','<xb-ep7ztdnmnbzg47s7pxh7@example.org>','','[]','<xb-z27b4n5ild73ydvut76z@example.org>',0,'','2026-12-26 19:57:04.133181',NULL,NULL,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(46,'3:cy@example.org','2026-12-26 19:57:04.134809',0,0,'queued','message',0,'cy@example.org','Re: [The Marches] Cy','To all players, from the referee:

This announcement has yet to leave.

========================
Cy
Date:  001-1108 02:00
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
Mail xb-blowdbmp2dhz7hh2hrey
','<div class="mail">

<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">Mail xb-blowdbmp2dhz7hh2hrey</p>
</div>
','xb-blowdbmp2dhz7hh2hrey','<xb-blowdbmp2dhz7hh2hrey@example.org>','','[]','<xb-msimihc2ynwzxw27s6zs@example.org> <xb-wiodbrxdwblm5tjk4uwq@example.org>',0,'','2026-12-26 19:57:04.134885',NULL,NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(47,'2:bo@example.org','2026-12-26 19:57:04.136068',0,0,'queued','message',0,'bo@example.org','Re: [The Marches] Bo','To all players, from the referee:

This announcement has yet to leave.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
Mail xb-nz22ivksi5dtbxvmybya
','<div class="mail">

<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">Mail xb-nz22ivksi5dtbxvmybya</p>
</div>
','xb-nz22ivksi5dtbxvmybya','<xb-nz22ivksi5dtbxvmybya@example.org>','','[]','<xb-xqutx6mj6ujkwaja7if5@example.org> <xb-fptljwolqi3mcsjqd7zs@example.org>',0,'','2026-12-26 19:57:04.136159',NULL,NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(48,'1:ana@example.org','2026-12-26 19:57:04.137767',0,0,'queued','message',0,'ana@example.org','Re: [The Marches] Ana','To all players, from the referee:

This announcement has yet to leave.

========================
Ana
Date:  176-1107 02:00
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
Mail xb-wo7two5rzjvhnsomsk5s
','<div class="mail">

<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">Mail xb-wo7two5rzjvhnsomsk5s</p>
</div>
','xb-wo7two5rzjvhnsomsk5s','<xb-wo7two5rzjvhnsomsk5s@example.org>','','[]','<xb-ejr6ccqwdaufch6geijt@example.org> <xb-p4f3ek6ffzgzt3cx6ydg@example.org>',0,'','2026-12-26 19:57:04.137865',NULL,NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(49,'5:ed@example.org','2026-12-26 19:57:04.178718',0,0,'queued','farewell',0,'ed@example.org','Re: [The Marches] Ed','You have left The Marches, and will get no more mail about Ed. Thank you for playing. The story is kept. Your address and your original mails are erased once this has been sent.

Mail xb-i7ytyx5x76cnwngcnj5e
','<div class="mail">

<p>You have left The Marches, and will get no more mail about Ed. Thank you for playing. The story is kept. Your address and your original mails are erased once this has been sent.</p>



<p class="footer code">Mail xb-i7ytyx5x76cnwngcnj5e</p>
</div>
','xb-i7ytyx5x76cnwngcnj5e','<xb-i7ytyx5x76cnwngcnj5e@example.org>','','[]','',0,'','2026-12-26 19:57:04.178850',NULL,NULL,NULL,1,5,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(50,':referee@example.org','2026-12-26 19:57:04.184189',0,0,'queued','notice',0,'referee@example.org','[The Marches] Ed’s player has left','For the referee only. A reply to this mail reaches no player.

Ed’s player has left the game. To seat them or another player, mail a welcome from the desk.

Open the desk: http://127.0.0.1:8000/c/marches/characters/5/
Mail xb-euctpqoacbfkqr3co5gh
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>
<p>Ed’s player has left the game. To seat them or another player, mail a welcome from the desk.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/5/">Open the desk</a></p>
<p class="footer code">Mail xb-euctpqoacbfkqr3co5gh</p>
</div>
','xb-euctpqoacbfkqr3co5gh','<xb-euctpqoacbfkqr3co5gh@example.org>','','[]','',0,'','2026-12-26 19:57:04.184328',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail_files" VALUES(1,8,1);
INSERT INTO "mailturns_outgoingmail_files" VALUES(2,11,2);
INSERT INTO "mailturns_part" VALUES(1,1,0,'',NULL,1,7,1);
INSERT INTO "mailturns_part" VALUES(2,1,0,'',NULL,2,6,2);
INSERT INTO "mailturns_part" VALUES(3,1,0,'',NULL,3,9,3);
INSERT INTO "mailturns_part" VALUES(4,1,1,'','2027-01-03 19:57:03.438511',4,NULL,4);
INSERT INTO "mailturns_part" VALUES(5,1,1,'','2027-01-03 19:57:03.438511',5,NULL,5);
INSERT INTO "mailturns_part" VALUES(6,2,0,'',NULL,2,12,6);
INSERT INTO "mailturns_part" VALUES(7,2,0,'',NULL,1,8,7);
INSERT INTO "mailturns_part" VALUES(8,3,0,'',NULL,1,10,8);
INSERT INTO "mailturns_part" VALUES(9,2,0,'She is lying.',NULL,3,11,8);
INSERT INTO "mailturns_part" VALUES(10,4,0,'Ana takes command of the **Tern**.

- Type: Free Trader, 200 tons, civilian
- Drives: jump 1, 1G
- Berths: 10 staterooms, 20 low berths
- Fuel: 30 of 30 tons
- Hold: 0 of 88 tons filled
- Hired crew: Engineer, Steward, Medic
- Computer: Model/1, TL 11, capacity 14, 1 ton
- Jumps since maintenance: 0
- Price: Cr37,080,000
- Mortgage: 240 payments of Cr154,500 to go
- Accounts: flat; every four weeks, expenses Cr88,500, revenue Cr380,000',NULL,1,15,10);
INSERT INTO "mailturns_part" VALUES(11,3,0,'',NULL,3,16,10);
INSERT INTO "mailturns_part" VALUES(12,3,1,'','2027-01-03 19:57:03.438511',2,NULL,11);
INSERT INTO "mailturns_part" VALUES(13,5,1,'',NULL,1,NULL,12);
INSERT INTO "mailturns_part" VALUES(14,4,1,'','2027-01-03 19:57:03.438511',3,NULL,12);
INSERT INTO "mailturns_part_notes" VALUES(1,1,1);
INSERT INTO "mailturns_question" VALUES(1,'Is it raining?','','2026-12-26 19:57:01.430156',NULL,1);
INSERT INTO "mailturns_reply" VALUES(1,'6d44b15cad9b434888877de7a36836f8','c45310cedb7c281d216fa7cd0215dd6216657709fe1dc2f5c6bb3b5d1667c698','A letter comes.','2026-12-26 19:57:01.716729',NULL,1,2);
INSERT INTO "mailturns_reply" VALUES(2,'51c1fdce8b9e49869d921e9e5ba3457c','4c11c81df1e3060991eccbf24934bd824d66b95bca1114cd0ca4dc72965809c4','Ünter the **zeppelin** ☂.','2026-12-26 19:57:01.840143',NULL,1,1);
INSERT INTO "mailturns_reply" VALUES(3,'ae45b4d421f642a58688a79a27389254','d14d26aab8d303732fa277d73d2b9da8c3d76eb3dd051bce9d22f3fc718a6ae0','Half a year passes.','2026-12-26 19:57:01.976728',NULL,1,7);
INSERT INTO "mailturns_reply" VALUES(4,'76575c61dd8a46a69dcd612edde1584b','50488719fd5f325114551bc18fc5b445fc3c2d0480c13703e7ccff9377701e30','A quiet year.','2026-12-26 19:57:02.072884',NULL,1,3);
INSERT INTO "mailturns_reply" VALUES(5,'6ba4e0dd7d254be5b0b2bbf26659e8ec','e242c9ec58ee58ccbdc2f8cd59ebc4fbfa98b2953a783d98a4305b3e4178fae3','You talk.','2026-12-26 19:57:02.186476',NULL,1,8);
INSERT INTO "mailturns_reply" VALUES(6,'b64cfefb2dc64aaabd23d54e8453ec24','93cb506b4811378ed6742052e2b94b36e3867e67d93d6da159c02735f69f2772','2D+1 (6, 4) = 11

He is not in.','2026-12-26 19:57:02.400919',NULL,1,6);
INSERT INTO "mailturns_reply" VALUES(7,'8e02b0620a194979b9d3cc94f291b816','1dae4e6b6752b8d041edccdf5ac959884a8954012b8e030190c4c0f735c74730','The ship is yours.','2026-12-26 19:57:02.785693',NULL,1,10);
INSERT INTO "mailturns_reply_appearances" VALUES(1,2,1);
INSERT INTO "mailturns_reply_files" VALUES(1,2,2);
INSERT INTO "mailturns_reply_ties" VALUES(1,1,1);
INSERT INTO "mailturns_reply_ties" VALUES(2,2,2);
INSERT INTO "mailturns_rulerequest" VALUES(1,'fall','{"metres": "3"}',0,NULL,1,3);
INSERT INTO "mailturns_seat" VALUES(1,'',1,1,NULL,'2026-12-26 19:57:03.105646',NULL,'',NULL,'');
INSERT INTO "mailturns_seat" VALUES(2,'',1,1,NULL,'2026-12-26 19:57:02.277813',NULL,'',NULL,'');
INSERT INTO "mailturns_seat" VALUES(3,'',1,1,NULL,'2026-12-26 19:57:00.889373',NULL,'',NULL,'');
INSERT INTO "mailturns_seat" VALUES(4,'',1,1,NULL,'2026-12-26 19:57:03',NULL,'',NULL,'');
INSERT INTO "mailturns_seat" VALUES(5,'',1,1,NULL,'2026-12-26 19:57:00.980520',NULL,'','2026-12-26 19:57:04.180879','');
INSERT INTO "mailturns_sighting" VALUES(2,'','',NULL,9,1);
INSERT INTO "mailturns_statement" VALUES(1,0,'A retired scout, please.','','','2026-12-26 19:57:03.195727',1,5);
INSERT INTO "mailturns_statement" VALUES(2,1,'Will this do?','','','2026-12-26 19:57:03.325627',1,NULL);
INSERT INTO "mailturns_statement_files" VALUES(1,1,3);
INSERT INTO "mailturns_submission" VALUES(1,'I ask about the zeppelin [2D (3, 5) = 8].','On Mon, 5 Jan 2026 at 10:02, The Marches <game@example.org> wrote:
> Welcome to The Marches, a game of Traveller played by mail. You are Ana.
> 
> To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. If you think of something more before then, reply again and it joins the same turn.
> 
> You need no account, and there are no deadlines. Ana has a clock of their own, which moves only as your story does.
> 
> ========================
> Ana
> Date:  001-1107
> Place: Regina
> ========================
> 
> Reply to this mail to write for Ana. For more, send /help.
> Mail xb-ejr6ccqwdaufch6geijt','','2026-12-26 19:57:01.430156',NULL,1,1);
INSERT INTO "mailturns_submission" VALUES(2,'I look for Cy.','','','2026-12-26 19:57:02.277813',NULL,2,6);
INSERT INTO "mailturns_submission" VALUES(3,'I climb the gantry.
/fall 3','','','2026-12-26 19:57:03.105646',NULL,4,13);
INSERT INTO "mailturns_submission" VALUES(4,'I write from the mailbox.','','','2026-12-26 19:57:03',NULL,6,4);
INSERT INTO "mailturns_submission_files" VALUES(1,1,1);
INSERT INTO "mailturns_submission_workings" VALUES(1,1,1);
INSERT INTO "mailturns_token" VALUES(1,'vgg6r4pkufynwpdygsswdy2g','',NULL,NULL,1,NULL,2);
INSERT INTO "mailturns_token" VALUES(2,'th4u7ph6ezkqbt66mgtusind','',NULL,NULL,2,NULL,3);
INSERT INTO "mailturns_token" VALUES(3,'y4pqqrdreuceq463hbbxmmmw','',NULL,NULL,3,NULL,4);
INSERT INTO "mailturns_token" VALUES(4,'ixag5xynmmcevcpet6vequau','',NULL,NULL,4,NULL,5);
INSERT INTO "mailturns_token" VALUES(5,'ev4soneo5h42iolcpser4e4p','',NULL,'2026-12-26 19:57:04.179774',5,NULL,6);
INSERT INTO "mailturns_token" VALUES(6,'4qktthk2xopm5apaokcjpbbt','bf4f3660fcde34ff',NULL,NULL,1,1,1);
INSERT INTO "mailturns_token" VALUES(7,'dihqf3fzhqsgtar3ji5pplid','ceec3dff41024cf8','2026-12-26 19:57:02.429162',NULL,2,6,1);
INSERT INTO "mailturns_token" VALUES(8,'lvxg3cbieo2tz6n4utl4qqwh','039d1b753755f263',NULL,NULL,1,13,1);
INSERT INTO "mailturns_token" VALUES(9,'opaai2nqucn3rnoekwwowx2x','e808a85c44b31ac8',NULL,NULL,4,4,1);
INSERT INTO "mailturns_turn" VALUES(1,0,NULL,NULL,'2026-12-26 19:57:00.426895',1);
INSERT INTO "mailturns_turn" VALUES(2,0,NULL,NULL,'2026-12-26 19:57:00.843354',1);
INSERT INTO "mailturns_turn" VALUES(3,0,NULL,NULL,'2026-12-26 19:57:00.891199',1);
INSERT INTO "mailturns_turn" VALUES(4,1,'2026-12-26 19:57:03',NULL,'2026-12-26 19:57:00.936864',1);
INSERT INTO "mailturns_turn" VALUES(5,1,NULL,NULL,'2026-12-26 19:57:00.982501',1);
INSERT INTO "mailturns_turn" VALUES(6,0,NULL,NULL,'2026-12-26 19:57:01.726860',1);
INSERT INTO "mailturns_turn" VALUES(7,0,NULL,NULL,'2026-12-26 19:57:01.853266',1);
INSERT INTO "mailturns_turn" VALUES(8,0,NULL,NULL,'2026-12-26 19:57:01.981101',1);
INSERT INTO "mailturns_turn" VALUES(10,0,NULL,NULL,'2026-12-26 19:57:02.192448',1);
INSERT INTO "mailturns_turn" VALUES(11,1,NULL,NULL,'2026-12-26 19:57:02.406090',1);
INSERT INTO "mailturns_turn" VALUES(12,1,'2026-12-26 19:57:03.105646',NULL,'2026-12-26 19:57:02.797378',1);
INSERT INTO "timelines_amendment" VALUES(1,2,12096000,'Regina',14515200,'Regina','2026-12-26 19:57:02.016764',1,1,8);
INSERT INTO "timelines_appearance" VALUES(1,0,'',604800,2,14,1,7);
INSERT INTO "timelines_clock" VALUES(1,1,0,15);
INSERT INTO "timelines_clock" VALUES(2,1,0,12);
INSERT INTO "timelines_clock" VALUES(3,1,-16416000,16);
INSERT INTO "timelines_clock" VALUES(4,4,0,4);
INSERT INTO "timelines_clock" VALUES(5,5,0,5);
INSERT INTO "timelines_history" VALUES(1,34);
INSERT INTO "timelines_letter" VALUES(1,'Bo','Come quickly.',604800,0,'',7,'2026-12-26 19:57:01.430156',1,2,1);
INSERT INTO "timelines_letter" VALUES(2,'Cy','Mind the step.',0,0,'',32,'2026-12-26 19:57:03.105646',1,3,15);
INSERT INTO "timelines_meeting" VALUES(1,0,0,'',15,'2026-12-26 19:57:01.903041',1,7,6);
INSERT INTO "timelines_meeting" VALUES(2,0,0,'',20,'2026-12-26 19:57:02.114360',1,8,9);
INSERT INTO "timelines_news" VALUES(1,'The port burns.','Regina','regina',NULL,0,NULL,9,1,3);
INSERT INTO "timelines_news" VALUES(2,'The fleet is in.','Regina','regina',NULL,0,NULL,34,1,15);
INSERT INTO "timelines_npc" VALUES(1,'Hale','hale','A postmaster.','','',1);
INSERT INTO "timelines_npc" VALUES(2,'Athena','athena','the ship''s computer','','',1);
INSERT INTO "timelines_npc_characters" VALUES(1,1,1);
INSERT INTO "timelines_npc_characters" VALUES(2,2,4);
INSERT INTO "timelines_npc_notes" VALUES(1,1,1);
INSERT INTO "timelines_plan" VALUES(1,'','',0,'2026-12-26 19:57:02.440250',NULL,1,NULL);
INSERT INTO "timelines_span" VALUES(1,0,NULL,0,0,'Regina','regina',0,NULL,'',1,1);
INSERT INTO "timelines_span" VALUES(2,0,NULL,0,0,'Efate','efate',0,NULL,'',2,2);
INSERT INTO "timelines_span" VALUES(3,0,NULL,0,0,'Regina','regina',0,NULL,'',3,3);
INSERT INTO "timelines_span" VALUES(4,0,NULL,0,0,'Haven','tollen',0,NULL,'',4,4);
INSERT INTO "timelines_span" VALUES(5,0,NULL,0,0,'Regina','regina',0,NULL,'',5,5);
INSERT INTO "timelines_span" VALUES(6,1,0,0,604800,'Regina','regina',0,NULL,'',10,2);
INSERT INTO "timelines_span" VALUES(7,1,0,0,604800,'Regina','regina',1,NULL,'',12,1);
INSERT INTO "timelines_span" VALUES(8,2,1,604800,15120000,'Regina','regina',1,NULL,'',17,1);
INSERT INTO "timelines_span" VALUES(9,1,0,0,31536000,'Regina','regina',1,NULL,'',19,3);
INSERT INTO "timelines_span" VALUES(10,3,2,15120000,15123600,'Regina','regina',1,'2f315e55fb1243089219757e31485d0a','',22,1);
INSERT INTO "timelines_span" VALUES(11,2,1,31536000,31539600,'Regina','regina',1,'2f315e55fb1243089219757e31485d0a','',23,3);
INSERT INTO "timelines_span" VALUES(12,2,1,604800,691200,'Regina','regina',1,NULL,'',25,2);
INSERT INTO "timelines_span" VALUES(13,4,3,15123600,15127200,'Regina','regina',1,'2d4748dd293040dd8af4b1e244f5dd7c','',26,1);
INSERT INTO "timelines_span" VALUES(14,3,2,31539600,31543200,'Regina','regina',1,'2d4748dd293040dd8af4b1e244f5dd7c','',27,3);
INSERT INTO "timelines_span" VALUES(15,5,4,15127200,15127200,'Regina','regina',1,'17001d0bc0d345d49c8d3b27b73452ca','',29,1);
INSERT INTO "timelines_span" VALUES(16,4,3,31543200,31543200,'Regina','regina',1,'17001d0bc0d345d49c8d3b27b73452ca','',30,3);
INSERT INTO "timelines_tie" VALUES(1,'letter',1,2,604800,0,1,11,NULL,1,1,NULL,NULL,1,6);
INSERT INTO "timelines_tie" VALUES(2,'news',3,1,0,-604800,1,13,NULL,1,NULL,NULL,1,3,7);
INSERT INTO "timelines_tie" VALUES(3,'meeting',1,2,0,0,0,16,NULL,1,NULL,1,NULL,7,6);
INSERT INTO "timelines_tie" VALUES(4,'meeting',1,3,0,-16416000,0,21,NULL,1,NULL,2,NULL,8,9);
INSERT INTO "timelines_tie" VALUES(5,'scene',1,3,0,-16416000,0,24,NULL,1,NULL,NULL,NULL,10,11);
INSERT INTO "timelines_tie" VALUES(6,'scene',1,3,0,-16416000,0,28,NULL,1,NULL,NULL,NULL,13,14);
INSERT INTO "timelines_tie" VALUES(7,'scene',1,3,0,-16416000,0,31,NULL,1,NULL,NULL,NULL,15,16);
INSERT INTO "timelines_wish" VALUES(1,'asked','another traveller',0,2,1);
INSERT INTO "timelines_wish" VALUES(2,'asked','another traveller',0,4,1);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',21);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',0);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',0);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('campaign_person',6);
INSERT INTO "sqlite_sequence" VALUES('campaign_campaign',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_refereeship',1);
INSERT INTO "sqlite_sequence" VALUES('characters_character',5);
INSERT INTO "sqlite_sequence" VALUES('timelines_span',16);
INSERT INTO "sqlite_sequence" VALUES('mailturns_turn',12);
INSERT INTO "sqlite_sequence" VALUES('mailturns_part',14);
INSERT INTO "sqlite_sequence" VALUES('mailturns_token',9);
INSERT INTO "sqlite_sequence" VALUES('mailturns_outgoingmail',50);
INSERT INTO "sqlite_sequence" VALUES('campaign_sector',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_mappedroute',9);
INSERT INTO "sqlite_sequence" VALUES('campaign_mappedworld',39);
INSERT INTO "sqlite_sequence" VALUES('campaign_othername',1);
INSERT INTO "sqlite_sequence" VALUES('characters_owntable',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc',2);
INSERT INTO "sqlite_sequence" VALUES('desk_searchentry',22);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc_characters',2);
INSERT INTO "sqlite_sequence" VALUES('campaign_note',1);
INSERT INTO "sqlite_sequence" VALUES('characters_character_notes',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc_notes',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_part_notes',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_snippet',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_incomingmail',8);
INSERT INTO "sqlite_sequence" VALUES('mailturns_attachment',4);
INSERT INTO "sqlite_sequence" VALUES('mailturns_question',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_letter',2);
INSERT INTO "sqlite_sequence" VALUES('characters_working',5);
INSERT INTO "sqlite_sequence" VALUES('characters_roll',25);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission',4);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission_files',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission_workings',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_outgoingmail_files',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_news',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft',10);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_letters',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply',7);
INSERT INTO "sqlite_sequence" VALUES('timelines_tie',7);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_ties',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_files',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_news',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_sighting',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_files',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_appearance',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_appearances',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_meeting',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_amendment',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_aside',4);
INSERT INTO "sqlite_sequence" VALUES('mailturns_meetrequest',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_incomingmail_workings',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_plan',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_wish',2);
INSERT INTO "sqlite_sequence" VALUES('characters_change',47);
INSERT INTO "sqlite_sequence" VALUES('mailturns_adjustment',3);
INSERT INTO "sqlite_sequence" VALUES('mailturns_rulerequest',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_application',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_statement',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_statement_files',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_candidate',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_knownsender',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_tally',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_signinlink',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_optout',4);
INSERT INTO "sqlite_sequence" VALUES('mailturns_mailbox',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_folder',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_charged',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_message',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_message_characters',5);
INSERT INTO "sqlite_sequence" VALUES('mailturns_erasure',1);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "campaign_tally_expires_at_75b2fde5" ON "campaign_tally" ("expires_at");
CREATE INDEX "campaign_note_author_id_83bbc843" ON "campaign_note" ("author_id");
CREATE INDEX "campaign_note_campaign_id_9a3a53ad" ON "campaign_note" ("campaign_id");
CREATE INDEX "campaign_othername_world_id_3945c3d1" ON "campaign_othername" ("world_id");
CREATE INDEX "campaign_refereeship_campaign_id_2e9f087d" ON "campaign_refereeship" ("campaign_id");
CREATE INDEX "campaign_refereeship_person_id_8cfb77c1" ON "campaign_refereeship" ("person_id");
CREATE INDEX "campaign_sector_campaign_id_ceaf629d" ON "campaign_sector" ("campaign_id");
CREATE INDEX "campaign_mappedroute_sector_id_bc74f9b3" ON "campaign_mappedroute" ("sector_id");
CREATE INDEX "campaign_signinlink_person_id_4130e7b9" ON "campaign_signinlink" ("person_id");
CREATE INDEX "campaign_snippet_campaign_id_b68e07ba" ON "campaign_snippet" ("campaign_id");
CREATE INDEX "characters_character_campaign_id_53a808c0" ON "characters_character" ("campaign_id");
CREATE INDEX "characters_character_player_id_043a41c8" ON "characters_character" ("player_id");
CREATE UNIQUE INDEX "characters_character_notes_character_id_note_id_689198a1_uniq" ON "characters_character_notes" ("character_id", "note_id");
CREATE INDEX "characters_character_notes_character_id_a81c21ba" ON "characters_character_notes" ("character_id");
CREATE INDEX "characters_character_notes_note_id_48e97ddf" ON "characters_character_notes" ("note_id");
CREATE INDEX "characters_change_character_id_2d39b2fd" ON "characters_change" ("character_id");
CREATE INDEX "changes_of_a_kind" ON "characters_change" ("character_id", "kind");
CREATE INDEX "characters_owntable_campaign_id_1b1556d0" ON "characters_owntable" ("campaign_id");
CREATE INDEX "characters_working_campaign_id_df920e03" ON "characters_working" ("campaign_id");
CREATE INDEX "workings_of_a_turn" ON "characters_working" ("character_id", "turn");
CREATE INDEX "characters_roll_working_id_5b78c9ef" ON "characters_roll" ("working_id");
CREATE INDEX "timelines_meeting_campaign_id_e4c5ef28" ON "timelines_meeting" ("campaign_id");
CREATE INDEX "timelines_meeting_first_id_079f0659" ON "timelines_meeting" ("first_id");
CREATE INDEX "timelines_meeting_second_id_37b13f86" ON "timelines_meeting" ("second_id");
CREATE INDEX "untied_meetings" ON "timelines_meeting" ("campaign_id") WHERE "waved_time";
CREATE INDEX "timelines_npc_campaign_id_91431112" ON "timelines_npc" ("campaign_id");
CREATE UNIQUE INDEX "timelines_npc_characters_npc_id_character_id_a3ffd015_uniq" ON "timelines_npc_characters" ("npc_id", "character_id");
CREATE INDEX "timelines_npc_characters_npc_id_229e5958" ON "timelines_npc_characters" ("npc_id");
CREATE INDEX "timelines_npc_characters_character_id_80a4556f" ON "timelines_npc_characters" ("character_id");
CREATE UNIQUE INDEX "timelines_npc_notes_npc_id_note_id_70cb5df5_uniq" ON "timelines_npc_notes" ("npc_id", "note_id");
CREATE INDEX "timelines_npc_notes_npc_id_f816c7b3" ON "timelines_npc_notes" ("npc_id");
CREATE INDEX "timelines_npc_notes_note_id_2c505138" ON "timelines_npc_notes" ("note_id");
CREATE INDEX "timelines_plan_campaign_id_32c1ca0d" ON "timelines_plan" ("campaign_id");
CREATE INDEX "timelines_plan_meeting_id_50be10cd" ON "timelines_plan" ("meeting_id");
CREATE INDEX "timelines_span_together_1016e938" ON "timelines_span" ("together");
CREATE INDEX "spans_at_a_world" ON "timelines_span" ("world", "character_id", "ends", "number");
CREATE INDEX "timelines_news_campaign_id_0fecc42c" ON "timelines_news" ("campaign_id");
CREATE INDEX "timelines_news_span_id_936f15a7" ON "timelines_news" ("span_id");
CREATE INDEX "timelines_letter_campaign_id_a433d5c5" ON "timelines_letter" ("campaign_id");
CREATE INDEX "timelines_letter_recipient_id_944e3bee" ON "timelines_letter" ("recipient_id");
CREATE INDEX "timelines_letter_sent_id_5e27b9c1" ON "timelines_letter" ("sent_id");
CREATE INDEX "letters_to_pass_on" ON "timelines_letter" ("campaign_id", "transit");
CREATE INDEX "timelines_clock_group_66f59b9b" ON "timelines_clock" ("group");
CREATE INDEX "timelines_appearance_npc_id_ffb07d82" ON "timelines_appearance" ("npc_id");
CREATE INDEX "timelines_appearance_span_id_45481c91" ON "timelines_appearance" ("span_id");
CREATE INDEX "timelines_amendment_by_id_ef87063b" ON "timelines_amendment" ("by_id");
CREATE INDEX "timelines_amendment_character_id_2b3db408" ON "timelines_amendment" ("character_id");
CREATE INDEX "timelines_amendment_span_id_2b6ecafa" ON "timelines_amendment" ("span_id");
CREATE INDEX "timelines_tie_appearance_id_f0e36d04" ON "timelines_tie" ("appearance_id");
CREATE INDEX "timelines_tie_letter_id_1f73d34b" ON "timelines_tie" ("letter_id");
CREATE INDEX "timelines_tie_news_id_bc95fed3" ON "timelines_tie" ("news_id");
CREATE INDEX "timelines_tie_source_id_7047be79" ON "timelines_tie" ("source_id");
CREATE INDEX "timelines_tie_target_id_5a4a5558" ON "timelines_tie" ("target_id");
CREATE INDEX "ties_of_a_kind" ON "timelines_tie" ("campaign_id", "kind", "source_clock", "target_clock");
CREATE INDEX "ties_by_target" ON "timelines_tie" ("campaign_id", "kind", "target_clock", "source_clock");
CREATE INDEX "ties_in_the_network" ON "timelines_tie" ("campaign_id", "is_implied", "kind", "source_clock", "target_clock", "lead");
CREATE INDEX "timelines_wish_character_id_967f96a8" ON "timelines_wish" ("character_id");
CREATE INDEX "timelines_wish_plan_id_baf18836" ON "timelines_wish" ("plan_id");
CREATE INDEX "mailturns_incomingmail_token_id_346164ee" ON "mailturns_incomingmail" ("token_id");
CREATE INDEX "incomingmail_pending" ON "mailturns_incomingmail" ("lane", "id") WHERE "due_at" IS NOT NULL;
CREATE INDEX "incoming_by_state" ON "mailturns_incomingmail" ("campaign_id", "state");
CREATE INDEX "incoming_by_sender" ON "mailturns_incomingmail" ("sender", "received_at");
CREATE UNIQUE INDEX "mailturns_incomingmail_workings_incomingmail_id_working_id_fc87c0f5_uniq" ON "mailturns_incomingmail_workings" ("incomingmail_id", "working_id");
CREATE INDEX "mailturns_incomingmail_workings_incomingmail_id_1c033223" ON "mailturns_incomingmail_workings" ("incomingmail_id");
CREATE INDEX "mailturns_incomingmail_workings_working_id_6d2cb719" ON "mailturns_incomingmail_workings" ("working_id");
CREATE INDEX "mailturns_application_campaign_id_cef4a87a" ON "mailturns_application" ("campaign_id");
CREATE INDEX "mailturns_attachment_campaign_id_86d6dc34" ON "mailturns_attachment" ("campaign_id");
CREATE INDEX "mailturns_candidate_application_id_7bc94b9f" ON "mailturns_candidate" ("application_id");
CREATE UNIQUE INDEX "one_on_its_way" ON "mailturns_draft" ("turn_id") WHERE "send_at" IS NOT NULL;
CREATE INDEX "mailturns_draft_send_at_98e22c35" ON "mailturns_draft" ("send_at");
CREATE INDEX "mailturns_draft_author_id_02a5e129" ON "mailturns_draft" ("author_id");
CREATE INDEX "mailturns_draft_mail_id_27b91eb7" ON "mailturns_draft" ("mail_id");
CREATE INDEX "mailturns_draft_turn_id_685f7e8d" ON "mailturns_draft" ("turn_id");
CREATE UNIQUE INDEX "mailturns_draft_charged_draft_id_character_id_4b4fea5f_uniq" ON "mailturns_draft_charged" ("draft_id", "character_id");
CREATE INDEX "mailturns_draft_charged_draft_id_78ada3fa" ON "mailturns_draft_charged" ("draft_id");
CREATE INDEX "mailturns_draft_charged_character_id_411ca2f3" ON "mailturns_draft_charged" ("character_id");
CREATE UNIQUE INDEX "mailturns_draft_files_draft_id_attachment_id_fe03e8fa_uniq" ON "mailturns_draft_files" ("draft_id", "attachment_id");
CREATE INDEX "mailturns_draft_files_draft_id_90ec4f56" ON "mailturns_draft_files" ("draft_id");
CREATE INDEX "mailturns_draft_files_attachment_id_dded9d33" ON "mailturns_draft_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_draft_letters_draft_id_letter_id_5127950f_uniq" ON "mailturns_draft_letters" ("draft_id", "letter_id");
CREATE INDEX "mailturns_draft_letters_draft_id_8f3f6cef" ON "mailturns_draft_letters" ("draft_id");
CREATE INDEX "mailturns_draft_letters_letter_id_d1ac1444" ON "mailturns_draft_letters" ("letter_id");
CREATE UNIQUE INDEX "mailturns_draft_news_draft_id_news_id_2715b54a_uniq" ON "mailturns_draft_news" ("draft_id", "news_id");
CREATE INDEX "mailturns_draft_news_draft_id_999b614e" ON "mailturns_draft_news" ("draft_id");
CREATE INDEX "mailturns_draft_news_news_id_750df857" ON "mailturns_draft_news" ("news_id");
CREATE INDEX "mailturns_aside_character_id_1f305389" ON "mailturns_aside" ("character_id");
CREATE INDEX "mailturns_aside_draft_id_46c69e6e" ON "mailturns_aside" ("draft_id");
CREATE INDEX "mailturns_adjustment_character_id_6d58c546" ON "mailturns_adjustment" ("character_id");
CREATE INDEX "mailturns_adjustment_draft_id_10c7b0a0" ON "mailturns_adjustment" ("draft_id");
CREATE INDEX "mailturns_erasure_campaign_id_fadc4a00" ON "mailturns_erasure" ("campaign_id");
CREATE INDEX "mailturns_erasure_person_id_fb5f6b91" ON "mailturns_erasure" ("person_id");
CREATE INDEX "mailturns_knownsender_address_83989ef6" ON "mailturns_knownsender" ("address");
CREATE INDEX "mailturns_knownsender_campaign_id_f2e36af9" ON "mailturns_knownsender" ("campaign_id");
CREATE INDEX "mailturns_knownsender_person_id_09dc3645" ON "mailturns_knownsender" ("person_id");
CREATE INDEX "mailturns_folder_mailbox_id_c57b03d0" ON "mailturns_folder" ("mailbox_id");
CREATE INDEX "mailturns_meetrequest_character_id_44bb8f91" ON "mailturns_meetrequest" ("character_id");
CREATE INDEX "mailturns_message_campaign_id_2e789199" ON "mailturns_message" ("campaign_id");
CREATE UNIQUE INDEX "mailturns_message_characters_message_id_character_id_968601b2_uniq" ON "mailturns_message_characters" ("message_id", "character_id");
CREATE INDEX "mailturns_message_characters_message_id_108f46e1" ON "mailturns_message_characters" ("message_id");
CREATE INDEX "mailturns_message_characters_character_id_cdc7f1b6" ON "mailturns_message_characters" ("character_id");
CREATE INDEX "mailturns_optout_campaign_id_5c7b6095" ON "mailturns_optout" ("campaign_id");
CREATE INDEX "mailturns_optout_character_id_5a18b6c4" ON "mailturns_optout" ("character_id");
CREATE INDEX "mailturns_optout_person_id_37e96604" ON "mailturns_optout" ("person_id");
CREATE UNIQUE INDEX "one_open_part" ON "mailturns_part" ("character_id") WHERE "is_open";
CREATE INDEX "mailturns_part_turn_id_24c0f0c7" ON "mailturns_part" ("turn_id");
CREATE UNIQUE INDEX "mailturns_part_notes_part_id_note_id_48abfafe_uniq" ON "mailturns_part_notes" ("part_id", "note_id");
CREATE INDEX "mailturns_part_notes_part_id_17d973e8" ON "mailturns_part_notes" ("part_id");
CREATE INDEX "mailturns_part_notes_note_id_bf6a69f6" ON "mailturns_part_notes" ("note_id");
CREATE INDEX "mailturns_leg_part_id_e39b4860" ON "mailturns_leg" ("part_id");
CREATE INDEX "mailturns_question_character_id_fbb694e1" ON "mailturns_question" ("character_id");
CREATE INDEX "mailturns_reply_author_id_91ba92df" ON "mailturns_reply" ("author_id");
CREATE UNIQUE INDEX "mailturns_reply_appearances_reply_id_appearance_id_53df17d6_uniq" ON "mailturns_reply_appearances" ("reply_id", "appearance_id");
CREATE INDEX "mailturns_reply_appearances_reply_id_a251aac2" ON "mailturns_reply_appearances" ("reply_id");
CREATE INDEX "mailturns_reply_appearances_appearance_id_b9c17b40" ON "mailturns_reply_appearances" ("appearance_id");
CREATE UNIQUE INDEX "mailturns_reply_files_reply_id_attachment_id_1da92707_uniq" ON "mailturns_reply_files" ("reply_id", "attachment_id");
CREATE INDEX "mailturns_reply_files_reply_id_f95e44f9" ON "mailturns_reply_files" ("reply_id");
CREATE INDEX "mailturns_reply_files_attachment_id_37cfcb91" ON "mailturns_reply_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_reply_ties_reply_id_tie_id_e1e72729_uniq" ON "mailturns_reply_ties" ("reply_id", "tie_id");
CREATE INDEX "mailturns_reply_ties_reply_id_27b4f51c" ON "mailturns_reply_ties" ("reply_id");
CREATE INDEX "mailturns_reply_ties_tie_id_567b4636" ON "mailturns_reply_ties" ("tie_id");
CREATE INDEX "mailturns_entry_span_id_e1a372b0" ON "mailturns_entry" ("span_id");
CREATE INDEX "mailturns_entry_part_id_39d218f6" ON "mailturns_entry" ("part_id");
CREATE INDEX "mailturns_entry_reply_id_a98dab7f" ON "mailturns_entry" ("reply_id");
CREATE INDEX "mailturns_sighting_before_id_1619e9b9" ON "mailturns_sighting" ("before_id");
CREATE INDEX "mailturns_sighting_draft_id_c3c80ae5" ON "mailturns_sighting" ("draft_id");
CREATE INDEX "mailturns_sighting_npc_id_c3a67592" ON "mailturns_sighting" ("npc_id");
CREATE INDEX "mailturns_statement_application_id_cae8f2bf" ON "mailturns_statement" ("application_id");
CREATE UNIQUE INDEX "mailturns_statement_files_statement_id_attachment_id_b4dbd7d0_uniq" ON "mailturns_statement_files" ("statement_id", "attachment_id");
CREATE INDEX "mailturns_statement_files_statement_id_eacddfbf" ON "mailturns_statement_files" ("statement_id");
CREATE INDEX "mailturns_statement_files_attachment_id_beaa4fc6" ON "mailturns_statement_files" ("attachment_id");
CREATE INDEX "mailturns_submission_part_id_d1fd6fe1" ON "mailturns_submission" ("part_id");
CREATE UNIQUE INDEX "mailturns_submission_files_submission_id_attachment_id_194f8fa3_uniq" ON "mailturns_submission_files" ("submission_id", "attachment_id");
CREATE INDEX "mailturns_submission_files_submission_id_61dee751" ON "mailturns_submission_files" ("submission_id");
CREATE INDEX "mailturns_submission_files_attachment_id_40b738ea" ON "mailturns_submission_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_submission_workings_submission_id_working_id_eef615cc_uniq" ON "mailturns_submission_workings" ("submission_id", "working_id");
CREATE INDEX "mailturns_submission_workings_submission_id_b630fa2e" ON "mailturns_submission_workings" ("submission_id");
CREATE INDEX "mailturns_submission_workings_working_id_dcfda48a" ON "mailturns_submission_workings" ("working_id");
CREATE INDEX "mailturns_rulerequest_after_id_af96fb5f" ON "mailturns_rulerequest" ("after_id");
CREATE INDEX "mailturns_rulerequest_character_id_af33512b" ON "mailturns_rulerequest" ("character_id");
CREATE INDEX "mailturns_rulerequest_submission_id_e242f233" ON "mailturns_rulerequest" ("submission_id");
CREATE INDEX "mailturns_token_character_id_2fa1543d" ON "mailturns_token" ("character_id");
CREATE INDEX "mailturns_token_part_id_0e53715c" ON "mailturns_token" ("part_id");
CREATE INDEX "mailturns_token_person_id_391e1934" ON "mailturns_token" ("person_id");
CREATE INDEX "mailturns_outgoingmail_provider_id_509b7f3e" ON "mailturns_outgoingmail" ("provider_id");
CREATE INDEX "mailturns_outgoingmail_answers_id_516620ce" ON "mailturns_outgoingmail" ("answers_id");
CREATE INDEX "mailturns_outgoingmail_character_id_d571c1a8" ON "mailturns_outgoingmail" ("character_id");
CREATE INDEX "mailturns_outgoingmail_token_id_37329023" ON "mailturns_outgoingmail" ("token_id");
CREATE INDEX "outgoingmail_pending" ON "mailturns_outgoingmail" ("lane", "id") WHERE "due_at" IS NOT NULL;
CREATE INDEX "outgoing_by_state" ON "mailturns_outgoingmail" ("campaign_id", "state");
CREATE INDEX "outgoing_by_address" ON "mailturns_outgoingmail" ("to", "queued_at");
CREATE INDEX "outgoing_by_application" ON "mailturns_outgoingmail" ("application_id") WHERE "application_id" IS NOT NULL;
CREATE INDEX "outgoing_by_part" ON "mailturns_outgoingmail" ("part_id") WHERE "part_id" IS NOT NULL;
CREATE INDEX "outgoing_by_wish" ON "mailturns_outgoingmail" ("wish_id") WHERE "wish_id" IS NOT NULL;
CREATE INDEX "outgoing_by_opt_out" ON "mailturns_outgoingmail" ("opt_out_id") WHERE "opt_out_id" IS NOT NULL;
CREATE UNIQUE INDEX "mailturns_outgoingmail_files_outgoingmail_id_attachment_id_87c84afc_uniq" ON "mailturns_outgoingmail_files" ("outgoingmail_id", "attachment_id");
CREATE INDEX "mailturns_outgoingmail_files_outgoingmail_id_639c1177" ON "mailturns_outgoingmail_files" ("outgoingmail_id");
CREATE INDEX "mailturns_outgoingmail_files_attachment_id_a5377baa" ON "mailturns_outgoingmail_files" ("attachment_id");
CREATE INDEX "mailturns_turn_campaign_id_3cc84369" ON "mailturns_turn" ("campaign_id");
CREATE INDEX "open_turns" ON "mailturns_turn" ("campaign_id") WHERE "is_open";
CREATE UNIQUE INDEX "submission_indexed_once" ON "desk_searchentry" ("submission_id") WHERE "submission_id" IS NOT NULL;
CREATE UNIQUE INDEX "reply_indexed_once" ON "desk_searchentry" ("reply_id") WHERE "reply_id" IS NOT NULL;
CREATE UNIQUE INDEX "aside_indexed_once" ON "desk_searchentry" ("aside_id") WHERE "aside_id" IS NOT NULL;
CREATE UNIQUE INDEX "question_indexed_once" ON "desk_searchentry" ("question_id") WHERE "question_id" IS NOT NULL;
CREATE UNIQUE INDEX "message_indexed_once" ON "desk_searchentry" ("message_id") WHERE "message_id" IS NOT NULL;
CREATE UNIQUE INDEX "letter_indexed_once" ON "desk_searchentry" ("letter_id") WHERE "letter_id" IS NOT NULL;
CREATE UNIQUE INDEX "news_indexed_once" ON "desk_searchentry" ("news_id") WHERE "news_id" IS NOT NULL;
CREATE UNIQUE INDEX "note_indexed_once" ON "desk_searchentry" ("note_id") WHERE "note_id" IS NOT NULL;
CREATE UNIQUE INDEX "npc_indexed_once" ON "desk_searchentry" ("npc_id") WHERE "npc_id" IS NOT NULL;
CREATE UNIQUE INDEX "appearance_indexed_once" ON "desk_searchentry" ("appearance_id") WHERE "appearance_id" IS NOT NULL;
CREATE INDEX "desk_searchentry_campaign_id_547e91e9" ON "desk_searchentry" ("campaign_id");
CREATE TRIGGER desk_words_add AFTER INSERT ON desk_searchentry BEGIN INSERT INTO desk_words(rowid, text) VALUES (new.id, new.text); END;
CREATE TRIGGER desk_words_remove AFTER DELETE ON desk_searchentry BEGIN INSERT INTO desk_words(desk_words, rowid, text) VALUES ('delete', old.id, old.text); END;
CREATE TRIGGER desk_words_change AFTER UPDATE OF text ON desk_searchentry BEGIN INSERT INTO desk_words(desk_words, rowid, text) VALUES ('delete', old.id, old.text); INSERT INTO desk_words(rowid, text) VALUES (new.id, new.text); END;
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
COMMIT;
