BEGIN;
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "campaign_person" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "email" varchar(254) NOT NULL UNIQUE, "is_operator" bool NOT NULL, "is_demo" bool NOT NULL, "time_zone" varchar(64) NOT NULL);
CREATE TABLE "campaign_mappedworld" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hex" varchar(4) NOT NULL, "key" text NOT NULL, "name" varchar(60) NOT NULL, "uwp" varchar(9) NOT NULL, "bases" varchar(26) NOT NULL, "zone" varchar(5) NOT NULL, "gas_giants" smallint unsigned NULL CHECK ("gas_giants" >= 0), "remarks" varchar(200) NOT NULL, "allegiance" varchar(60) NOT NULL, "stars" varchar(60) NOT NULL, "sector_id" bigint NOT NULL REFERENCES "campaign_sector" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_world_a_hex" UNIQUE ("sector_id", "hex"));
CREATE TABLE "campaign_tally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
CREATE TABLE "campaign_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "is_thread" bool NOT NULL, "closed_at" datetime NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "created_at" datetime NOT NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_othername" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" text NOT NULL, "is_former" bool NOT NULL, "world_id" bigint NOT NULL REFERENCES "campaign_mappedworld" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_refereeship" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hears" varchar(10) NOT NULL, "digest_hour" smallint unsigned NOT NULL CHECK ("digest_hour" >= 0), "digest_day" date NULL, "away_until" date NULL, "away_note" varchar(200) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "successor_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "referee_once" UNIQUE ("campaign_id", "person_id"));
CREATE TABLE "campaign_sector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "x" smallint NOT NULL, "y" smallint NOT NULL, "scheme" varchar(10) NOT NULL, "subsector_names" text NOT NULL, "stamp" char(32) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_sector_a_position" UNIQUE ("campaign_id", "x", "y"));
CREATE TABLE "campaign_mappedroute" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "start_column" smallint NOT NULL, "start_row" smallint NOT NULL, "end_column" smallint NOT NULL, "end_row" smallint NOT NULL, "sector_id" bigint NOT NULL REFERENCES "campaign_sector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "person_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_snippet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "text" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "campaign_sentform" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "sent_at" datetime NOT NULL, "landing" text NOT NULL);
CREATE TABLE "campaign_campaign" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "name" varchar(100) NOT NULL, "start_date" bigint NOT NULL, "fixed_calendar" bool NOT NULL, "pace_days" smallint unsigned NOT NULL CHECK ("pace_days" >= 0), "mail_jump" smallint unsigned NOT NULL CHECK ("mail_jump" >= 0), "travel_jump" smallint unsigned NOT NULL CHECK ("travel_jump" >= 0), "is_demo" bool NOT NULL, "created_at" datetime NOT NULL, "receipts" varchar(10) NOT NULL, "welcome" text NOT NULL, "rules_off" text NOT NULL);
CREATE TABLE "characters_character" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "name_key" text NOT NULL, "state" varchar(10) NOT NULL, "start_date" bigint NOT NULL, "created_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_name_a_campaign" UNIQUE ("campaign_id", "name_key"));
CREATE TABLE "characters_character_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_change" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" text NOT NULL, "by" varchar(40) NOT NULL, "to" text NOT NULL, "note" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_roll" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "purpose" text NOT NULL, "notation" varchar(300) NOT NULL, "faces" text NOT NULL CHECK ((JSON_VALID("faces") OR "faces" IS NULL)), "dropped" text NOT NULL CHECK ((JSON_VALID("dropped") OR "dropped" IS NULL)), "total" bigint NOT NULL, "secret" bool NOT NULL, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "characters_working" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "turn" integer unsigned NOT NULL CHECK ("turn" >= 0), "key" char(32) NOT NULL UNIQUE, "rule" varchar(60) NOT NULL, "arguments" text NOT NULL CHECK ((JSON_VALID("arguments") OR "arguments" IS NULL)), "by_player" bool NOT NULL, "real_dice" bool NOT NULL, "secret" bool NOT NULL, "players_account" text NOT NULL, "referees_account" text NOT NULL, "effects" text NOT NULL, "steps" text NOT NULL CHECK ((JSON_VALID("steps") OR "steps" IS NULL)), "made_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_version" integer unsigned NOT NULL CHECK ("draft_version" >= 0), "is_shared" bool NOT NULL, "is_taken_out" bool NOT NULL, "summary" text NOT NULL, "words_before" varchar(64) NOT NULL);
CREATE TABLE "characters_owntable" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "text" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "is_rumours" bool NOT NULL, "place" varchar(200) NOT NULL, "title" varchar(100) NOT NULL, "world" text NOT NULL, "reworded" text NOT NULL CHECK ((JSON_VALID("reworded") OR "reworded" IS NULL)), CONSTRAINT "table_replaced_once" UNIQUE ("campaign_id", "name"));
CREATE TABLE "timelines_history" ("campaign_id" bigint NOT NULL PRIMARY KEY REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "changes" bigint NOT NULL);
CREATE TABLE "timelines_meeting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "waved_place" bool NOT NULL, "waved_time" bool NOT NULL, "waved_because" text NOT NULL, "order" bigint NOT NULL, "recorded_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "first_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "second_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "wait_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_npc" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "name_key" text NOT NULL, "description" text NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_npc_a_name" UNIQUE ("campaign_id", "name_key"));
CREATE TABLE "timelines_npc_characters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_npc_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_clock" ("character_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "group" bigint NOT NULL, "offset" bigint NOT NULL, "present_id" bigint NOT NULL UNIQUE REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_appearance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" integer NOT NULL, "state" text NOT NULL, "travel" bigint NOT NULL, "jump" smallint unsigned NULL CHECK ("jump" >= 0), "order" bigint NOT NULL, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_amendment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "old_length" bigint NOT NULL, "old_place" varchar(200) NOT NULL, "new_length" bigint NULL, "new_place" varchar(200) NOT NULL, "made_at" datetime NOT NULL, "by_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_tie" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "source_clock" bigint NOT NULL, "target_clock" bigint NOT NULL, "gap" bigint NOT NULL, "lead" bigint NOT NULL, "is_implied" bool NOT NULL, "order" bigint NOT NULL, "appearance_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED, "meeting_id" bigint NULL UNIQUE REFERENCES "timelines_meeting" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "target_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "timelines_wish" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "answer" varchar(10) NOT NULL, "known_as" varchar(200) NOT NULL, "is_own" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "plan_id" bigint NOT NULL REFERENCES "timelines_plan" ("id") DEFERRABLE INITIALLY DEFERRED, "meets_at" bigint NULL);
CREATE TABLE "timelines_letter" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "addressed_to" varchar(100) NOT NULL, "text" text NOT NULL, "transit" bigint NULL, "set_aside" bool NOT NULL, "ref" varchar(100) NOT NULL, "order" bigint NOT NULL, "written_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "recipient_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "sent_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "replies_awaited" integer unsigned NOT NULL CHECK ("replies_awaited" >= 0));
CREATE TABLE "timelines_span" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "follows" integer unsigned NULL CHECK ("follows" >= 0), "starts" bigint NOT NULL, "ends" bigint NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "stays" bool NOT NULL, "together" char(32) NULL, "ref" varchar(100) NOT NULL, "order" bigint NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "text" text DEFAULT '' NOT NULL, CONSTRAINT "span_is_first_or_next" CHECK ((("ends" = 0 AND "follows" IS NULL AND "number" = 0 AND "starts" = 0) OR ("ends" >= ("starts") AND "follows" IS NOT NULL AND "number" = ("follows" + 1)))), CONSTRAINT "span_numbered_once" UNIQUE ("character_id", "number"), CONSTRAINT "span_followed_once" UNIQUE ("character_id", "follows"), CONSTRAINT "span_end" UNIQUE ("character_id", "number", "ends"), CONSTRAINT "span_starts_where_the_last_ends" FOREIGN KEY ("character_id", "follows", "starts") REFERENCES "timelines_span" ("character_id", "number", "ends") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_door" ("campaign_id" bigint NOT NULL PRIMARY KEY REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "is_open" bool NOT NULL, "places" integer unsigned NULL CHECK ("places" >= 0), "invitation" text NOT NULL);
CREATE TABLE "mailturns_incomingmail_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incomingmail_id" bigint NOT NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_mailbox" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "account" varchar(600) NOT NULL UNIQUE, "fetched_at" datetime NULL, "tried_at" datetime NULL, "failing_since" datetime NULL, "error" text NOT NULL, "claimed_until" datetime NULL);
CREATE TABLE "mailturns_application" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "email" varchar(254) NOT NULL, "name" varchar(100) NOT NULL, "place" varchar(200) NOT NULL, "state" varchar(10) NOT NULL, "waiting_since" datetime NULL, "made_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL UNIQUE REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_attachment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "file" varchar(200) NOT NULL, "name" varchar(200) NOT NULL, "content_type" varchar(200) NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "attached_once" UNIQUE ("campaign_id", "file", "name"));
CREATE TABLE "mailturns_candidate" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NULL CHECK ("number" >= 0), "state" varchar(10) NOT NULL, "application_id" bigint NOT NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL UNIQUE REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "candidate_numbered_once" UNIQUE ("application_id", "number"));
CREATE TABLE "mailturns_draft_charged" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_letters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NOT NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_draft_news" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NOT NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_aside" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_adjustment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_erasure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "asked_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_original" ("mail_id" bigint NOT NULL PRIMARY KEY REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "raw" BLOB NOT NULL);
CREATE TABLE "mailturns_folder" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" text NOT NULL, "uid_validity" bigint NOT NULL, "last_uid" bigint NOT NULL, "mailbox_id" bigint NOT NULL REFERENCES "mailturns_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "folder_once" UNIQUE ("mailbox_id", "name"));
CREATE TABLE "mailturns_meetrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "asked_at" datetime NOT NULL, "settled_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_message_characters" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "message_id" bigint NOT NULL REFERENCES "mailturns_message" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_optout" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_part_notes" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NOT NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_leg" ("span_id" bigint NOT NULL PRIMARY KEY REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "answer" text NOT NULL, "asked_at" datetime NOT NULL, "settled_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_appearances" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "appearance_id" bigint NOT NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_ties" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "tie_id" bigint NOT NULL REFERENCES "timelines_tie" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_sighting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "travel" text NOT NULL, "state" text NOT NULL, "before_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_statement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_referee" bool NOT NULL, "text" text NOT NULL, "cut" text NOT NULL, "remark" varchar(200) NOT NULL, "made_at" datetime NOT NULL, "application_id" bigint NOT NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "mail_id" bigint NULL UNIQUE REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_statement_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "statement_id" bigint NOT NULL REFERENCES "mailturns_statement" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_submission_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "submission_id" bigint NOT NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_submission_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "submission_id" bigint NOT NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" varchar(24) NOT NULL UNIQUE, "stamp" varchar(16) NOT NULL, "used_at" datetime NULL, "revoked_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "moved_to_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_outgoingmail" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lane" varchar(300) NOT NULL, "due_at" datetime NULL, "claimed" bool NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "state" varchar(10) NOT NULL, "kind" varchar(20) NOT NULL, "automatic" bool NOT NULL, "to" varchar(254) NOT NULL, "subject" text NOT NULL, "text" text NOT NULL, "html" text NOT NULL, "code" varchar(30) NOT NULL UNIQUE, "message_id" varchar(300) NOT NULL, "provider_id" varchar(300) NOT NULL, "lines" text NOT NULL CHECK ((JSON_VALID("lines") OR "lines" IS NULL)), "references" text NOT NULL, "deferrals" integer unsigned NOT NULL CHECK ("deferrals" >= 0), "error" text NOT NULL, "queued_at" datetime NOT NULL, "sent_at" datetime NULL, "answers_id" bigint NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "application_id" bigint NULL REFERENCES "mailturns_application" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "opt_out_id" bigint NULL REFERENCES "mailturns_optout" ("id") DEFERRABLE INITIALLY DEFERRED, "wish_id" bigint NULL REFERENCES "timelines_wish" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "mailturns_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_outgoingmail_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outgoingmail_id" bigint NOT NULL REFERENCES "mailturns_outgoingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_restoration" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "restored_at" datetime NOT NULL);
CREATE TABLE "mailturns_incomingmail" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lane" varchar(300) NOT NULL, "due_at" datetime NULL, "claimed" bool NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "state" varchar(10) NOT NULL, "stopped_by" varchar(30) NOT NULL, "reason" text NOT NULL, "vouched" bool NOT NULL, "envelope_to" text NOT NULL CHECK ((JSON_VALID("envelope_to") OR "envelope_to" IS NULL)), "sender" varchar(254) NOT NULL, "subject" varchar(300) NOT NULL, "message_id" text NOT NULL, "duplicate_key" varchar(64) NULL UNIQUE, "received_at" datetime NOT NULL, "stored_at" datetime NOT NULL, "campaign_id" bigint NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "mailturns_token" ("id") DEFERRABLE INITIALLY DEFERRED, "is_reread" bool NOT NULL);
CREATE TABLE "mailturns_knownsender" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" text NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "trust" varchar(10) NOT NULL, CONSTRAINT "known_once" UNIQUE ("campaign_id", "person_id", "address"));
CREATE TABLE "mailturns_reply" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_key" char(32) NOT NULL UNIQUE, "draft_digest" varchar(64) NOT NULL, "prose" text NOT NULL, "sent_at" datetime NOT NULL, "withdrawn_at" datetime NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL UNIQUE REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "reactions" text NOT NULL);
CREATE TABLE "mailturns_draft_put_off" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_open" bool NOT NULL, "waiting_since" datetime NULL, "snoozed_until" datetime NULL, "opened_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "corrections" integer unsigned NOT NULL CHECK ("corrections" >= 0));
CREATE TABLE "mailturns_draft_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draft_id" bigint NOT NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_entry" ("change_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_change" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NOT NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "described_npc" bool NOT NULL, "linked_npc" bool NOT NULL, "made_npc" bool NOT NULL, "npc_id" bigint NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "origin" varchar(10) NOT NULL, "thread_id" bigint NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_workings" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_rulerequest_settled_by" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rulerequest_id" bigint NOT NULL REFERENCES "mailturns_rulerequest" ("id") DEFERRABLE INITIALLY DEFERRED, "working_id" bigint NOT NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_rulerequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rule" varchar(60) NOT NULL, "arguments" text NOT NULL CHECK ((JSON_VALID("arguments") OR "arguments" IS NULL)), "secret" bool NOT NULL, "after_id" bigint NULL REFERENCES "characters_working" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" bigint NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "draft_id" bigint NULL REFERENCES "mailturns_draft" ("id") DEFERRABLE INITIALLY DEFERRED, "follows_result" bool NOT NULL, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "world" text NOT NULL);
CREATE TABLE "mailturns_told" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "turn" integer unsigned NOT NULL CHECK ("turn" >= 0), "kind" varchar(20) NOT NULL, "text" text NOT NULL, "status" text NOT NULL, "sent_at" datetime NOT NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "message_id" bigint NULL REFERENCES "mailturns_message" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NULL UNIQUE REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "question_id" bigint NULL REFERENCES "mailturns_question" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_reply_put_off" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastimport" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "label" varchar(200) NOT NULL, "made_at" datetime NOT NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastimport_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "pastimport_id" bigint NOT NULL REFERENCES "mailturns_pastimport" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastimport_made" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "pastimport_id" bigint NOT NULL REFERENCES "mailturns_pastimport" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastimport_seated" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "pastimport_id" bigint NOT NULL REFERENCES "mailturns_pastimport" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastlisting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "turns" text NOT NULL CHECK ((JSON_VALID("turns") OR "turns" IS NULL)), "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NOT NULL REFERENCES "mailturns_pastimport" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_pastmail" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "sent_at" datetime NOT NULL, "sender" varchar(254) NOT NULL, "text" text NOT NULL, "cut" text NOT NULL, "answers_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL REFERENCES "mailturns_pastimport" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" bigint NULL UNIQUE REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "brought_in_once" UNIQUE ("character_id", "key"));
CREATE TABLE "mailturns_pastmail_files" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "pastmail_id" bigint NOT NULL REFERENCES "mailturns_pastmail" ("id") DEFERRABLE INITIALLY DEFERRED, "attachment_id" bigint NOT NULL REFERENCES "mailturns_attachment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_part" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "is_open" bool NOT NULL, "aside" text NOT NULL, "nudged_at" datetime NULL, "character_id" bigint NOT NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL UNIQUE REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "reactions" text NOT NULL, "is_past" bool NOT NULL, "small_print" text NOT NULL, CONSTRAINT "part_numbered_once" UNIQUE ("character_id", "number"));
CREATE TABLE "mailturns_seat" ("character_id" bigint NOT NULL PRIMARY KEY REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED, "standing_orders" text NOT NULL, "wants_receipts" bool NOT NULL, "wants_nudges" bool NOT NULL, "pace_days" smallint unsigned NULL CHECK ("pace_days" >= 0), "heard_at" datetime NOT NULL, "away_since" datetime NULL, "away_note" varchar(200) NOT NULL, "left_at" datetime NULL, "bounce" text NOT NULL, "awaits_welcome" bool NOT NULL, "wants_dice" bool NOT NULL, "has_chosen_receipts" bool NOT NULL);
CREATE TABLE "mailturns_message" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_announcement" bool NOT NULL, "key" char(32) NOT NULL UNIQUE, "text" text NOT NULL, "sent_at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "is_talk" bool NOT NULL);
CREATE TABLE "mailturns_submission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "cut" text NOT NULL, "remark" varchar(200) NOT NULL, "received_at" datetime NOT NULL, "withdrawn_at" datetime NULL, "mail_id" bigint NULL UNIQUE REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "reactions" text NOT NULL, "is_removed" bool NOT NULL, "question_id" bigint NULL UNIQUE REFERENCES "mailturns_question" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_replyversion" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "prose" text NOT NULL, "aside" text NOT NULL, "was_told" bool NOT NULL, "replaced_at" datetime NOT NULL, "part_id" bigint NOT NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "version_numbered_once" UNIQUE ("part_id", "number"));
CREATE TABLE "desk_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "appearance_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "aside_id" bigint NULL REFERENCES "mailturns_part" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "letter_id" bigint NULL REFERENCES "timelines_letter" ("id") DEFERRABLE INITIALLY DEFERRED, "message_id" bigint NULL REFERENCES "mailturns_message" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED, "note_id" bigint NULL REFERENCES "campaign_note" ("id") DEFERRABLE INITIALLY DEFERRED, "npc_id" bigint NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "question_id" bigint NULL REFERENCES "mailturns_question" ("id") DEFERRABLE INITIALLY DEFERRED, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" bigint NULL REFERENCES "mailturns_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "told_id" bigint NULL REFERENCES "mailturns_told" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "version_id" bigint NULL REFERENCES "mailturns_replyversion" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE VIRTUAL TABLE desk_words USING fts5(text, content='desk_searchentry', content_rowid='id', tokenize='porter unicode61 remove_diacritics 2');
CREATE TABLE "timelines_news" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "place" varchar(200) NOT NULL, "world" text NOT NULL, "date" bigint NULL, "transit" bigint NOT NULL, "jump" smallint unsigned NULL CHECK ("jump" >= 0), "order" bigint NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "span_id" bigint NULL REFERENCES "timelines_span" ("id") DEFERRABLE INITIALLY DEFERRED, "delay" bigint DEFAULT 0 NOT NULL, CONSTRAINT "news_has_one_moment" CHECK ((("date" IS NOT NULL AND "span_id" IS NULL) OR ("date" IS NULL AND "span_id" IS NOT NULL))));
CREATE TABLE "mailturns_draft" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" char(32) NOT NULL UNIQUE, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "prose" text NOT NULL, "time" text NOT NULL, "place" text NOT NULL, "way" text NOT NULL, "typed_digest" varchar(64) NOT NULL, "stamp" varchar(16) NOT NULL, "written_for" text NOT NULL, "warning" text NOT NULL, "send_at" datetime NULL, "saved_at" datetime NOT NULL, "author_id" bigint NOT NULL REFERENCES "campaign_person" ("id") DEFERRABLE INITIALLY DEFERRED, "mail_id" bigint NULL REFERENCES "mailturns_incomingmail" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NOT NULL REFERENCES "mailturns_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "discarded_at" datetime NULL, "events" text DEFAULT '' NOT NULL);
CREATE TABLE "mailturns_reply_events" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reply_id" bigint NOT NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "news_id" bigint NOT NULL REFERENCES "timelines_news" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "mailturns_npcchange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" text NOT NULL, "by" varchar(40) NOT NULL, "to" text NOT NULL, "note" text NOT NULL, "appearance_id" bigint NULL REFERENCES "timelines_appearance" ("id") DEFERRABLE INITIALLY DEFERRED, "npc_id" bigint NOT NULL REFERENCES "timelines_npc" ("id") DEFERRABLE INITIALLY DEFERRED, "reply_id" bigint NULL REFERENCES "mailturns_reply" ("id") DEFERRABLE INITIALLY DEFERRED, "typed_for_id" bigint NULL REFERENCES "characters_character" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "timelines_plan" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "place" varchar(200) NOT NULL, "world" text NOT NULL, "stay_together" bool NOT NULL, "made_at" datetime NOT NULL, "closed_at" datetime NULL, "campaign_id" bigint NOT NULL REFERENCES "campaign_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "meeting_id" bigint NULL REFERENCES "timelines_meeting" ("id") DEFERRABLE INITIALLY DEFERRED, "avoid_red" bool NOT NULL, "by_passage" bool NOT NULL, "needs_fuel" bool NOT NULL);
INSERT INTO "campaign_campaign" VALUES(1,'marches','The Marches',34910352000,0,7,4,2,0,'2026-12-31 14:35:16.681901','each','','');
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
INSERT INTO "campaign_note" VALUES(1,'Hale lies.',1,NULL,'','','2026-12-31 14:35:19.427420',1,1);
INSERT INTO "campaign_note" VALUES(2,'Hale: owes Cy a favour',1,NULL,'','','2026-12-31 14:35:22.189808',1,1);
INSERT INTO "campaign_note" VALUES(3,'Hale: owes Ana a favour',1,NULL,'','','2026-12-31 14:35:29.121654',1,1);
INSERT INTO "campaign_othername" VALUES(1,'haven',0,30);
INSERT INTO "campaign_person" VALUES(1,'','2026-12-31 14:35:30.250451','referee@example.org',1,0,'UTC');
INSERT INTO "campaign_person" VALUES(2,'','2026-12-31 14:35:16.727725','ana@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(3,'','2026-12-31 14:35:17.868030','bo@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(4,'','2026-12-31 14:35:17.964308','cy@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(5,'','2026-12-31 14:35:18.058550','di@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(6,'','2026-12-31 14:35:18.139816','ed@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(7,'',NULL,'gus@example.org',0,0,'UTC');
INSERT INTO "campaign_person" VALUES(8,'',NULL,'hal@example.org',0,0,'UTC');
INSERT INTO "campaign_refereeship" VALUES(1,'each',18,NULL,NULL,'',1,1,NULL);
INSERT INTO "campaign_sector" VALUES(1,'Reach',0,0,'house','














','9a49a9c4aa864abea76950f41e799598',1);
INSERT INTO "campaign_sentform" VALUES(1,'5959c1fd49c81df06cc14ae4b2ea789745ce77c8876ba92ca85a2e0575c9aabf','2026-12-31 14:35:24.160458','/c/marches/characters/1/reply/?draft=66e8500f-165d-4cbc-89ba-053871312777&warnings=on');
INSERT INTO "campaign_sentform" VALUES(2,'3ac4ba1f9bbd84209abfcf20089debba1ab8e460c929750a862fbb8a8e756047','2026-12-31 14:35:24.883622','/c/marches/characters/1/reply/?draft=66e8500f-165d-4cbc-89ba-053871312777&warnings=on');
INSERT INTO "campaign_sentform" VALUES(3,'9960b3a989cbd329ede2f2b612b1d56cecd5b108b6868e398fa93b4a95edf14f','2026-12-31 14:35:25.483232','/c/marches/characters/1/reply/?draft=66e8500f-165d-4cbc-89ba-053871312777&warnings=on');
INSERT INTO "campaign_sentform" VALUES(4,'ec222632a17f6e35b574179ab2ef6f9569c34e77edf9b1b41df611b931cf6019','2026-12-31 14:35:26.196617','/c/marches/characters/1/reply/?draft=66e8500f-165d-4cbc-89ba-053871312777&warnings=on');
INSERT INTO "campaign_sentform" VALUES(5,'a17696301f0f1f55e39aaf1f9a8e33d34db262c6f199b89a4d281ff0a3068daa','2026-12-31 14:35:27.038197','/c/marches/characters/1/reply/?draft=66e8500f-165d-4cbc-89ba-053871312777&warnings=on');
INSERT INTO "campaign_sentform" VALUES(6,'3d40a7cc347ffb7547b2585e039338b00e6f2e780f6e6482bd11cef43941aff8','2026-12-31 14:35:27.840499','/c/marches/');
INSERT INTO "campaign_sentform" VALUES(7,'45f07e8d9113e6ef5c9ce8f5a512aa7d5c352b42cf4f9bb867efb21d3b6ddb8c','2026-12-31 14:35:28.837404','/c/marches/characters/4/reply/?draft=ab0601d4-7810-4da8-9145-ef2627276c0a&warnings=on');
INSERT INTO "campaign_sentform" VALUES(8,'249cb4b8909cabc6a29366d84da8e9def626e7de60b8ba9ac299eb2c5ca7f72b','2026-12-31 14:35:30.166496','/signin/?asked');
INSERT INTO "campaign_sentform" VALUES(9,'bf7b30b3e61cc2bd154ad5143bc1f6cfca049f9bf92f4016c3ea29c8b767a831','2026-12-31 14:35:31.299228','/c/marches/characters/1/reply/?draft=b1e2d991-3b14-436c-a6b6-96b5ab4cbcea&warnings=on');
INSERT INTO "campaign_signinlink" VALUES(1,'e200e830bbb3d58bba13b0e01b8bc5118e2dd3b47e2829c9019ba821b92c6363','2026-12-31 15:35:30.182416',2);
INSERT INTO "campaign_snippet" VALUES(1,'Docking','The clamps take hold.',1);
INSERT INTO "campaign_tally" VALUES(1,'0dd68a10d2c4f994a3bec1cc73481a883d415a69df5ffb9e85706ba839e4087b',1,'2026-12-31 15:35:30.156826');
INSERT INTO "campaign_tally" VALUES(2,'8eafd458b39c37170fb565ae2ecc6ac170d55803af4856500cdbe084cfd517f3',1,'2026-12-31 15:35:30.171116');
INSERT INTO "characters_change" VALUES(1,'heard','Bar talk','','The duke is dead | false: he hides','',3);
INSERT INTO "characters_change" VALUES(2,'thread','Hale','','owes Cy a favour','',3);
INSERT INTO "characters_change" VALUES(3,'system','','','fast','',1);
INSERT INTO "characters_change" VALUES(4,'trait','Endurance','','2','',1);
INSERT INTO "characters_change" VALUES(5,'skill','Pilot','','2','',1);
INSERT INTO "characters_change" VALUES(6,'gear','Cargo hook','1','','',1);
INSERT INTO "characters_change" VALUES(7,'secret','Psi','','9','',1);
INSERT INTO "characters_change" VALUES(8,'credits','','9,999,999,999.99','','a windfall',1);
INSERT INTO "characters_change" VALUES(9,'due','Tea','','6 months 1 week 1 hour 40 minutes into play, every 40 minutes, 3 times, routine: gear Cup +1','',1);
INSERT INTO "characters_change" VALUES(10,'due','Deliver the orchid','','9 years 6 months 1 week 1 hour into play, shared','',1);
INSERT INTO "characters_change" VALUES(11,'ship','Tern','','type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000','',1);
INSERT INTO "characters_change" VALUES(12,'computer','','','Model/1, TL 11, capacity 14, 1 ton','',1);
INSERT INTO "characters_change" VALUES(13,'fuel','','','full','',1);
INSERT INTO "characters_change" VALUES(14,'crew','Engineer','1','','',1);
INSERT INTO "characters_change" VALUES(15,'crew','Steward','1','','',1);
INSERT INTO "characters_change" VALUES(16,'crew','Medic','1','','',1);
INSERT INTO "characters_change" VALUES(17,'mortgage','','','240 payments of Cr154,500','',1);
INSERT INTO "characters_change" VALUES(18,'upkeep','Tern','','paid to period 6','',1);
INSERT INTO "characters_change" VALUES(19,'market','Buying','','rolled 9 at Regina','',1);
INSERT INTO "characters_change" VALUES(20,'market','Selling','','rolled 2 at Regina','',1);
INSERT INTO "characters_change" VALUES(21,'market','Traffic','','rolled 8 at Regina','',1);
INSERT INTO "characters_change" VALUES(22,'market','Offers','','3 tons of Grav Vehicles; 2 tons of Collectibles; 4 tons of Industrial Supplies; 5 tons of Robots & Drones; 30 tons of Basic Consumables; 40 tons of Basic Ore; 15 tons of Basic Raw Materials; 35 tons of Basic Machine Parts; 40 tons of Basic Manufactures; 25 tons of Basic Electronics at Regina','',1);
INSERT INTO "characters_change" VALUES(23,'life','','-1','','',1);
INSERT INTO "characters_change" VALUES(24,'gear','Cup','1','','',1);
INSERT INTO "characters_change" VALUES(25,'due','Tea','','met 1 time','',1);
INSERT INTO "characters_change" VALUES(26,'fuel','','','full','',1);
INSERT INTO "characters_change" VALUES(27,'life','','-1','','',1);
INSERT INTO "characters_change" VALUES(28,'ship','Beowulf','','type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms','',4);
INSERT INTO "characters_change" VALUES(29,'life','','-7','','',4);
INSERT INTO "characters_change" VALUES(30,'wounds','','1','','',4);
INSERT INTO "characters_change" VALUES(31,'credits','','-500','','a bribe',4);
INSERT INTO "characters_change" VALUES(32,'gear','Cutlass','1','','',4);
INSERT INTO "characters_change" VALUES(33,'skill','Pilot','1','','',4);
INSERT INTO "characters_change" VALUES(34,'trait','Strength','','7','',4);
INSERT INTO "characters_change" VALUES(35,'tas','','','yes','',4);
INSERT INTO "characters_change" VALUES(36,'system','','','classic','',4);
INSERT INTO "characters_change" VALUES(37,'field','Rank','','Captain','',4);
INSERT INTO "characters_change" VALUES(38,'secret','Psionic strength','','9','',4);
INSERT INTO "characters_change" VALUES(39,'due','Deliver the orchid','','2 years into play','',4);
INSERT INTO "characters_change" VALUES(40,'heard','Bar talk','','The duke is dead | false','',4);
INSERT INTO "characters_change" VALUES(41,'thread','Hale','','owes Ana a favour','',4);
INSERT INTO "characters_change" VALUES(42,'npc','Athena','','the ship''s computer','',4);
INSERT INTO "characters_change" VALUES(43,'home','Hale','','Regina, the downport','',4);
INSERT INTO "characters_change" VALUES(44,'raid','','','Quare','',4);
INSERT INTO "characters_change" VALUES(45,'aboard','','','Beowulf','',4);
INSERT INTO "characters_change" VALUES(46,'fuel','','20','','unrefined',4);
INSERT INTO "characters_change" VALUES(47,'cargo','Textiles','10','','',4);
INSERT INTO "characters_change" VALUES(48,'crew','Pilot','1','','',4);
INSERT INTO "characters_change" VALUES(49,'weapon','Beam laser','1','','',4);
INSERT INTO "characters_change" VALUES(50,'damage','Jump drive','1','','',4);
INSERT INTO "characters_change" VALUES(51,'jumps','','1','','',4);
INSERT INTO "characters_change" VALUES(52,'passengers','High','2','','',4);
INSERT INTO "characters_change" VALUES(53,'freight','','40','','',4);
INSERT INTO "characters_change" VALUES(54,'mail','','','yes','',4);
INSERT INTO "characters_change" VALUES(55,'market','Buying','','rolled 7 at Efate','',4);
INSERT INTO "characters_change" VALUES(56,'computer','','','Model/3, TL 11, capacity 50','',4);
INSERT INTO "characters_change" VALUES(57,'ai','Athena','','Gunnery, Jump, Medical','',4);
INSERT INTO "characters_change" VALUES(58,'mortgage','','','240 payments of Cr154,500','',4);
INSERT INTO "characters_change" VALUES(59,'cost','Insurance','','Cr5,000','',4);
INSERT INTO "characters_change" VALUES(60,'fares','','8,000','','',4);
INSERT INTO "characters_change" VALUES(61,'business','','','150%','',4);
INSERT INTO "characters_change" VALUES(62,'upkeep','Beowulf','','paid to period 3','',4);
INSERT INTO "characters_character" VALUES(1,'Ana','ana','active',34910352000,'2026-12-31 14:35:16.736678',1,2);
INSERT INTO "characters_character" VALUES(2,'Bo','bo','active',34910352000,'2026-12-31 14:35:17.871214',1,3);
INSERT INTO "characters_character" VALUES(3,'Cy','cy','active',34910352000,'2026-12-31 14:35:17.983459',1,4);
INSERT INTO "characters_character" VALUES(4,'Di','di','active',34910352000,'2026-12-31 14:35:18.066151',1,5);
INSERT INTO "characters_character" VALUES(5,'Ed','ed','active',34910352000,'2026-12-31 14:35:18.143542',1,NULL);
INSERT INTO "characters_character" VALUES(6,'Gus','gus','active',34910352000,'2026-12-31 14:35:30.049579',1,7);
INSERT INTO "characters_character" VALUES(7,'Hal','hal','active',34910352000,'2026-12-31 14:35:30.084364',1,8);
INSERT INTO "characters_character_notes" VALUES(1,1,1);
INSERT INTO "characters_character_notes" VALUES(2,3,2);
INSERT INTO "characters_character_notes" VALUES(3,4,3);
INSERT INTO "characters_owntable" VALUES(1,'library','term | also_called | text
Hale |  | A postmaster.',1,0,'','','','[]');
INSERT INTO "characters_owntable" VALUES(2,'added-bar-talk','2D | Result | Referee only | Only where
2-6 | The duke is dead | false: he hides
7-12 | 1D ships are late | true | law 2+',1,1,'Regina','Bar talk','regina','[]');
INSERT INTO "characters_owntable" VALUES(3,'reactions','Result | Referee only | Only where
rude
kind',1,0,'','','','[]');
INSERT INTO "characters_roll" VALUES(1,'I ask about the zeppelin','2D','[5, 1]','[]',6,0,1);
INSERT INTO "characters_roll" VALUES(2,'','2D+1','[6, 1]','[]',8,0,2);
INSERT INTO "characters_roll" VALUES(3,'Prices for buying','2D','[6, 3]','[]',9,0,6);
INSERT INTO "characters_roll" VALUES(4,'Prices for selling','2D','[1, 1]','[]',2,0,6);
INSERT INTO "characters_roll" VALUES(5,'Passengers and freight','2D','[6, 2]','[]',8,0,6);
INSERT INTO "characters_roll" VALUES(6,'Goods on offer','D66','[2, 6]','[]',26,0,6);
INSERT INTO "characters_roll" VALUES(7,'Goods on offer','D66','[1, 5]','[]',15,0,6);
INSERT INTO "characters_roll" VALUES(8,'Goods on offer','D66','[3, 3]','[]',33,0,6);
INSERT INTO "characters_roll" VALUES(9,'Goods on offer','D66','[5, 1]','[]',51,0,6);
INSERT INTO "characters_roll" VALUES(10,'Tons of Grav Vehicles','1D','[3]','[]',3,0,6);
INSERT INTO "characters_roll" VALUES(11,'Tons of Collectibles','1D','[2]','[]',2,0,6);
INSERT INTO "characters_roll" VALUES(12,'Tons of Industrial Supplies','2D','[1, 3]','[]',4,0,6);
INSERT INTO "characters_roll" VALUES(13,'Tons of Robots & Drones','1D×5','[1]','[]',5,0,6);
INSERT INTO "characters_roll" VALUES(14,'Tons of Basic Consumables','2D×5','[3, 3]','[]',30,0,6);
INSERT INTO "characters_roll" VALUES(15,'Tons of Basic Ore','2D×5','[6, 2]','[]',40,0,6);
INSERT INTO "characters_roll" VALUES(16,'Tons of Basic Raw Materials','2D×5','[1, 2]','[]',15,0,6);
INSERT INTO "characters_roll" VALUES(17,'Tons of Basic Machine Parts','2D×5','[5, 2]','[]',35,0,6);
INSERT INTO "characters_roll" VALUES(18,'Tons of Basic Manufactures','2D×5','[5, 3]','[]',40,0,6);
INSERT INTO "characters_roll" VALUES(19,'Tons of Basic Electronics','2D×5','[2, 3]','[]',25,0,6);
INSERT INTO "characters_roll" VALUES(20,'','3D','[4, 1, 1]','[]',6,1,8);
INSERT INTO "characters_roll" VALUES(21,'Strength','2D','[4, 5]','[]',9,0,9);
INSERT INTO "characters_roll" VALUES(22,'Dexterity','2D','[2, 2]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(23,'Endurance','2D','[6, 1]','[]',7,0,9);
INSERT INTO "characters_roll" VALUES(24,'Intelligence','2D','[4, 6]','[]',10,0,9);
INSERT INTO "characters_roll" VALUES(25,'Education','2D','[1, 3]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(26,'Social Standing','2D','[2, 1]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(27,'Career to try','1D','[1]','[]',1,0,9);
INSERT INTO "characters_roll" VALUES(28,'Enlistment, Navy (8+)','2D+1','[4, 2]','[]',7,0,9);
INSERT INTO "characters_roll" VALUES(29,'The draft','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(30,'Survival in term 1 (7+)','2D','[4, 6]','[]',10,0,9);
INSERT INTO "characters_roll" VALUES(31,'Service table at age 20','1D','[2]','[]',2,0,9);
INSERT INTO "characters_roll" VALUES(32,'Advanced table at age 21','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(33,'Re-enlistment after term 1 (3+)','2D','[4, 3]','[]',7,0,9);
INSERT INTO "characters_roll" VALUES(34,'Survival in term 2 (7+)','2D','[3, 3]','[]',6,0,9);
INSERT INTO "characters_roll" VALUES(35,'Decoration at age 22 (8+)','2D+2','[3, 5]','[]',10,0,9);
INSERT INTO "characters_roll" VALUES(36,'Recovery at age 23 (4+)','2D','[5, 3]','[]',8,0,9);
INSERT INTO "characters_roll" VALUES(37,'A mark left by the hospital at age 23 (5+)','2D','[1, 2]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(38,'Personal table at age 25','1D','[3]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(39,'Re-enlistment after term 2 (3+)','2D','[4, 4]','[]',8,0,9);
INSERT INTO "characters_roll" VALUES(40,'Survival in term 3 (7+)','2D','[2, 1]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(41,'Decoration at age 26 (8+)','2D+2','[5, 1]','[]',8,0,9);
INSERT INTO "characters_roll" VALUES(42,'Recovery at age 27 (4+)','2D','[2, 2]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(43,'A mark left by the hospital at age 27 (5+)','2D','[6, 2]','[]',8,0,9);
INSERT INTO "characters_roll" VALUES(44,'Hospital life at age 27','1D','[3]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(45,'Advanced table at age 29','1D','[2]','[]',2,0,9);
INSERT INTO "characters_roll" VALUES(46,'Re-enlistment after term 3 (3+)','2D','[3, 1]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(47,'Survival in term 4 (7+)','2D','[5, 4]','[]',9,0,9);
INSERT INTO "characters_roll" VALUES(48,'Service table at age 32','1D','[5]','[]',5,0,9);
INSERT INTO "characters_roll" VALUES(49,'Advanced table at age 33','1D','[3]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(50,'Re-enlistment after term 4 (3+)','2D','[6, 6]','[]',12,0,9);
INSERT INTO "characters_roll" VALUES(51,'Survival in term 5 (7+)','2D','[3, 5]','[]',8,0,9);
INSERT INTO "characters_roll" VALUES(52,'Personal table at age 36','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(53,'Advanced table at age 37','1D','[5]','[]',5,0,9);
INSERT INTO "characters_roll" VALUES(54,'Re-enlistment after term 5 (3+)','2D','[6, 6]','[]',12,0,9);
INSERT INTO "characters_roll" VALUES(55,'Survival in term 6 (7+)','2D','[4, 5]','[]',9,0,9);
INSERT INTO "characters_roll" VALUES(56,'Service table at age 40','1D','[1]','[]',1,0,9);
INSERT INTO "characters_roll" VALUES(57,'Advanced table at age 41','1D','[5]','[]',5,0,9);
INSERT INTO "characters_roll" VALUES(58,'Re-enlistment after term 6 (3+)','2D','[2, 5]','[]',7,0,9);
INSERT INTO "characters_roll" VALUES(59,'Mustering-out benefit','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(60,'Mustering-out benefit','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(61,'Mustering-out benefit','1D','[4]','[]',4,0,9);
INSERT INTO "characters_roll" VALUES(62,'Mustering-out cash','1D','[2]','[]',2,0,9);
INSERT INTO "characters_roll" VALUES(63,'Mustering-out cash','1D','[3]','[]',3,0,9);
INSERT INTO "characters_roll" VALUES(64,'Mustering-out cash','1D','[5]','[]',5,0,9);
INSERT INTO "characters_roll" VALUES(65,'Psionic strength','2D','[5, 6]','[]',11,1,9);
INSERT INTO "characters_working" VALUES(1,1,'f6a3e5aae41a47d998d08d7b83a30747','roll','{"dice": "2D", "purpose": "I ask about the zeppelin"}',1,0,0,'I ask about the zeppelin: 2D (5, 1) = 6','I ask about the zeppelin: 2D (5, 1) = 6','','[]','2026-12-31 14:35:19.532817',1,1,0,0,0,'I ask about the zeppelin: 6.','');
INSERT INTO "characters_working" VALUES(2,2,'ce37701a9b8e47d4bcbb154ad14356ed','roll','{"dice": "2D+1"}',0,0,0,'2D+1 (6, 1) = 8','2D+1 (6, 1) = 8','','[]','2026-12-31 14:35:23.226970',1,2,1,0,0,'The result is 8.','');
INSERT INTO "characters_working" VALUES(3,4,'82e3eaaec4624c63a25348de87c5aa57','due','{"what": "every 40 minutes Tea", "changes": "gear Cup +1", "times": "3", "routine": "yes"}',0,0,0,'','Tea: 40 minutes left (176-1107 01:40, every 40 minutes, 3 more times). When it falls due: gear Cup +1. The player is not told.','due Tea = 6 months 1 week 1 hour 40 minutes into play, every 40 minutes, 3 times, routine: gear Cup +1','[]','2026-12-31 14:35:24.189688',1,1,2,0,0,'','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "characters_working" VALUES(4,4,'177756ecf7ec4159bd7e4b1af5242d02','due','{"what": "9 years Deliver the orchid", "shared": "yes"}',0,0,0,'Ana has 9 years left: Deliver the orchid.','Deliver the orchid: 9 years left (176-1116 01:00). The player can see it.','due Deliver the orchid = 9 years 6 months 1 week 1 hour into play, shared','[]','2026-12-31 14:35:24.920431',1,1,3,0,0,'Ana has 9 years left: Deliver the orchid.','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "characters_working" VALUES(5,4,'2d28ceeee8a5495799af685e924b4c67','new-ship','{"design": "Free Trader", "name": "Tern"}',0,0,0,'Ana takes command of the **Tern**.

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
- Accounts: fixed sums, every four weeks: expenses Cr88,500, revenue Cr380,000','Ana takes command of the **Tern**.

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
- Accounts: fixed sums, every four weeks: expenses Cr88,500, revenue Cr380,000

Uses figures from another edition of Traveller, which you can replace: “Ships”.','ship Tern = type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms, 20 low berths, price Cr37,080,000, flat accounts, expenses Cr88,500, revenue Cr380,000
computer = Model/1, TL 11, capacity 14, 1 ton
fuel = full
crew Engineer +1
crew Steward +1
crew Medic +1
mortgage = 240 payments of Cr154,500
upkeep Tern = paid to period 6','[]','2026-12-31 14:35:25.517871',1,1,4,0,0,'Ana takes command of the Tern, a Free Trader of 200 tons.','58bb6bb7a2a822d6f58259e825d2719facf4d3f6c0753572de40e315bd28f2be');
INSERT INTO "characters_working" VALUES(6,4,'ff510c96cdfc4d67ae0ab1cb2f9f2fd7','market','{}',0,0,0,'**On offer, by the ton**

- Industrial goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Agricultural goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Grav Vehicles: **Cr128,000**, up to 3 tons. Sells for about Cr184,889 at Arwick.
- Collectibles: **Cr50,000**, up to 2 tons. Sells for about Cr51,389 at Arwick.
- Industrial Supplies: **Cr82,500**, up to 4 tons. Sells for about Cr86,667 at Arwick.
- Robots & Drones: **Cr350,000**, up to 5 tons. Sells for about Cr513,889 at Arwick.
- Basic Consumables: **Cr900**, up to 30 tons. Sells for about Cr911 at Arwick.
- Basic Ore: **Cr1,800**, up to 40 tons. Sells for about Cr1,822 at Arwick.
- Basic Raw Materials: **Cr4,500**, up to 15 tons. Sells for about Cr4,556 at Arwick.
- Basic Machine Parts: **Cr9,000**, up to 35 tons. Sells for about Cr9,111 at Arwick.
- Basic Manufactures: **Cr18,000**, up to 40 tons. Sells for about Cr18,222 at Arwick.
- Basic Electronics: **Cr22,500**, up to 25 tons. Sells for about Cr22,778 at Arwick.
- Refined fuel: at no extra cost.
- Unrefined fuel: at no extra cost.

**Worlds in reach**

- **Arwick**, 1 parsec. Waiting: 4 high passengers, 6 middle passengers, 20 low passengers, 90 tons of freight. All that fits would pay Cr164,000.
- **Efate**, 1 parsec. Waiting: 6 high passengers, 8 middle passengers, 24 low passengers, 120 tons of freight. All that fits would pay Cr168,000.

A price on another world is an average. It is rolled on arrival.','**On offer, by the ton**

- Industrial goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Agricultural goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Grav Vehicles: **Cr128,000**, up to 3 tons. Sells for about Cr184,889 at Arwick.
- Collectibles: **Cr50,000**, up to 2 tons. Sells for about Cr51,389 at Arwick.
- Industrial Supplies: **Cr82,500**, up to 4 tons. Sells for about Cr86,667 at Arwick.
- Robots & Drones: **Cr350,000**, up to 5 tons. Sells for about Cr513,889 at Arwick.
- Basic Consumables: **Cr900**, up to 30 tons. Sells for about Cr911 at Arwick.
- Basic Ore: **Cr1,800**, up to 40 tons. Sells for about Cr1,822 at Arwick.
- Basic Raw Materials: **Cr4,500**, up to 15 tons. Sells for about Cr4,556 at Arwick.
- Basic Machine Parts: **Cr9,000**, up to 35 tons. Sells for about Cr9,111 at Arwick.
- Basic Manufactures: **Cr18,000**, up to 40 tons. Sells for about Cr18,222 at Arwick.
- Basic Electronics: **Cr22,500**, up to 25 tons. Sells for about Cr22,778 at Arwick.
- Refined fuel: at no extra cost.
- Unrefined fuel: at no extra cost.

**Worlds in reach**

- **Arwick**, 1 parsec. Waiting: 4 high passengers, 6 middle passengers, 20 low passengers, 90 tons of freight. All that fits would pay Cr164,000.
- **Efate**, 1 parsec. Waiting: 6 high passengers, 8 middle passengers, 24 low passengers, 120 tons of freight. All that fits would pay Cr168,000.

A price on another world is an average. It is rolled on arrival.

Nothing is bought or sold. Prices are worked out with Intelligence (not on the sheet) +0, Trade (untrained) +0.

Uses figures from another edition of Traveller, which you can replace: “Trade goods”, “Prices of trade goods”. Uses figures made up for Xboat, which you can replace: “Passengers and freight waiting in port”.','market Buying = rolled 9 at Regina
market Selling = rolled 2 at Regina
market Traffic = rolled 8 at Regina
market Offers = 3 tons of Grav Vehicles; 2 tons of Collectibles; 4 tons of Industrial Supplies; 5 tons of Robots & Drones; 30 tons of Basic Consumables; 40 tons of Basic Ore; 15 tons of Basic Raw Materials; 35 tons of Basic Machine Parts; 40 tons of Basic Manufactures; 25 tons of Basic Electronics at Regina','[["voyage", {}]]','2026-12-31 14:35:26.244157',1,1,5,0,0,'Ana looks over the market at Regina.','6f4173719494830880fe01949778b28554b77eb7b4892f3d5284f20d4f3fc824');
INSERT INTO "characters_working" VALUES(7,4,'5fb5c6f49d0041d1bedf312b87b19080','fall','{"metres": "1"}',0,0,0,'Ana falls 1 metre at 1 G.

Ana loses 1 life point and is **lightly hurt**, at 9 of 10.','Ana falls 1 metre at 1 G.

Ana loses 1 life point and is **lightly hurt**, at 9 of 10.','life -1','[]','2026-12-31 14:35:27.084780',1,1,6,0,0,'Ana falls 1 metre, and is lightly hurt.','4c753dc0cbef3bca82f3892479afa119ab0ade9f8547787537d93f243f888140');
INSERT INTO "characters_working" VALUES(8,1,'bb36cb550a084581a1ee3dd0024e3f58','roll','{"dice": "3D"}',0,0,1,'','3D (4, 1, 1) = 6','','[]','2026-12-31 14:35:28.885284',1,4,2,0,0,'','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "characters_working" VALUES(9,0,'0b244ea442544270854ffeb665465165','classic-character','{}',0,0,0,'- **Characteristics.** Strength: 2D (4, 5) = 9. Dexterity: 2D (2, 2) = 4. Endurance: 2D (6, 1) = 7. Intelligence: 2D (4, 6) = 10. Education: 2D (1, 3) = 4. Social Standing: 2D (2, 1) = 3.
- **Joining.** Career to try: 1D (1) = 1, Navy. Enlistment, Navy (8+): 2D+1 (4, 2) = 7, turned down. The draft: 1D (4) = 4, Scouts. Every recruit learns Pilot-1.
- **Age 18.** Survival in term 1 (7+): 2D (4, 6) = 10, unhurt.
- **Age 19.** Routine duty.
- **Age 20.** Service table at age 20: 1D (2) = 2, Vacc Suit-1.
- **Age 21.** Advanced table at age 21: 1D (4) = 4, Jack of All Trades-1. Re-enlistment after term 1 (3+): 2D (4, 3) = 7, signs on again.
- **Age 22.** Survival in term 2 (7+): 2D (3, 3) = 6, a **serious wound** and a Purple Heart. Decoration at age 22 (8+): 2D+2 (3, 5) = 10, the Meritorious Conduct Under Fire.
- **Age 23.** In hospital. Recovery at age 23 (4+): 2D (5, 3) = 8, discharged. A mark left by the hospital at age 23 (5+): 2D (1, 2) = 3, none.
- **Age 24.** Routine duty.
- **Age 25.** Personal table at age 25: 1D (3) = 3, +1 Endurance (now 8). Re-enlistment after term 2 (3+): 2D (4, 4) = 8, signs on again.
- **Age 26.** Survival in term 3 (7+): 2D (2, 1) = 3, a **serious wound** and a Purple Heart. Decoration at age 26 (8+): 2D+2 (5, 1) = 8, the Meritorious Conduct Under Fire.
- **Age 27.** In hospital. Recovery at age 27 (4+): 2D (2, 2) = 4, discharged. A mark left by the hospital at age 27 (5+): 2D (6, 2) = 8, yes. Hospital life at age 27: 1D (3) = 3, Admin-1.
- **Age 28.** Routine duty.
- **Age 29.** Advanced table at age 29: 1D (2) = 2, Mechanical-1. Re-enlistment after term 3 (3+): 2D (3, 1) = 4, signs on again.
- **Age 30.** Survival in term 4 (7+): 2D (5, 4) = 9, unhurt.
- **Age 31.** Routine duty.
- **Age 32.** Service table at age 32: 1D (5) = 5, Electronic-1.
- **Age 33.** Advanced table at age 33: 1D (3) = 3, Electronic-2. Re-enlistment after term 4 (3+): 2D (6, 6) = 12, kept on, as a 12 requires.
- **Age 34.** Survival in term 5 (7+): 2D (3, 5) = 8, unhurt.
- **Age 35.** Routine duty.
- **Age 36.** Personal table at age 36: 1D (4) = 4, +1 Intelligence (now 11).
- **Age 37.** Advanced table at age 37: 1D (5) = 5, Gunnery-1. Re-enlistment after term 5 (3+): 2D (6, 6) = 12, kept on, as a 12 requires.
- **Age 38.** Survival in term 6 (7+): 2D (4, 5) = 9, unhurt.
- **Age 39.** Routine duty.
- **Age 40.** Service table at age 40: 1D (1) = 1, Air/Raft-1.
- **Age 41.** Advanced table at age 41: 1D (5) = 5, Gunnery-2. Re-enlistment after term 6 (3+): 2D (2, 5) = 7, leaves by choice.
- **Mustering out.** Mustering-out benefit: 1D (4) = 4, Dagger. Mustering-out benefit: 1D (4) = 4, Dagger-1. Mustering-out benefit: 1D (4) = 4, Dagger-2. Mustering-out cash: 1D (2) = 2, Cr20,000. Mustering-out cash: 1D (3) = 3, Cr30,000. Mustering-out cash: 1D (5) = 5, Cr50,000.

The character musters out as follows.

- **Career:** Scouts
- **Terms:** 6
- **Age:** 42
- **Decorations:** Purple Heart ×2, Meritorious Conduct Under Fire ×2
- **UPP:** 948B43
- **Characteristics:** Strength 9, Dexterity 4, Endurance 8, Intelligence 11, Education 4, Social Standing 3
- **Skills:** Dagger-2, Electronic-2, Gunnery-2, Admin-1, Air/Raft-1, Jack of All Trades-1, Mechanical-1, Pilot-1, Vacc Suit-1
- **Serious wounds:** 2
- **Possessions:** Cr100,000, Dagger

Chosen for you: Dagger as the blade. To choose otherwise, put a line such as “/choose Sword” in a turn, once the character is in play.','- **Characteristics.** Strength: 2D (4, 5) = 9. Dexterity: 2D (2, 2) = 4. Endurance: 2D (6, 1) = 7. Intelligence: 2D (4, 6) = 10. Education: 2D (1, 3) = 4. Social Standing: 2D (2, 1) = 3.
- **Joining.** Career to try: 1D (1) = 1, Navy. Enlistment, Navy (8+): 2D+1 (4, 2) = 7, turned down. The draft: 1D (4) = 4, Scouts. Every recruit learns Pilot-1.
- **Age 18.** Survival in term 1 (7+): 2D (4, 6) = 10, unhurt.
- **Age 19.** Routine duty.
- **Age 20.** Service table at age 20: 1D (2) = 2, Vacc Suit-1.
- **Age 21.** Advanced table at age 21: 1D (4) = 4, Jack of All Trades-1. Re-enlistment after term 1 (3+): 2D (4, 3) = 7, signs on again.
- **Age 22.** Survival in term 2 (7+): 2D (3, 3) = 6, a **serious wound** and a Purple Heart. Decoration at age 22 (8+): 2D+2 (3, 5) = 10, the Meritorious Conduct Under Fire.
- **Age 23.** In hospital. Recovery at age 23 (4+): 2D (5, 3) = 8, discharged. A mark left by the hospital at age 23 (5+): 2D (1, 2) = 3, none.
- **Age 24.** Routine duty.
- **Age 25.** Personal table at age 25: 1D (3) = 3, +1 Endurance (now 8). Re-enlistment after term 2 (3+): 2D (4, 4) = 8, signs on again.
- **Age 26.** Survival in term 3 (7+): 2D (2, 1) = 3, a **serious wound** and a Purple Heart. Decoration at age 26 (8+): 2D+2 (5, 1) = 8, the Meritorious Conduct Under Fire.
- **Age 27.** In hospital. Recovery at age 27 (4+): 2D (2, 2) = 4, discharged. A mark left by the hospital at age 27 (5+): 2D (6, 2) = 8, yes. Hospital life at age 27: 1D (3) = 3, Admin-1.
- **Age 28.** Routine duty.
- **Age 29.** Advanced table at age 29: 1D (2) = 2, Mechanical-1. Re-enlistment after term 3 (3+): 2D (3, 1) = 4, signs on again.
- **Age 30.** Survival in term 4 (7+): 2D (5, 4) = 9, unhurt.
- **Age 31.** Routine duty.
- **Age 32.** Service table at age 32: 1D (5) = 5, Electronic-1.
- **Age 33.** Advanced table at age 33: 1D (3) = 3, Electronic-2. Re-enlistment after term 4 (3+): 2D (6, 6) = 12, kept on, as a 12 requires.
- **Age 34.** Survival in term 5 (7+): 2D (3, 5) = 8, unhurt.
- **Age 35.** Routine duty.
- **Age 36.** Personal table at age 36: 1D (4) = 4, +1 Intelligence (now 11).
- **Age 37.** Advanced table at age 37: 1D (5) = 5, Gunnery-1. Re-enlistment after term 5 (3+): 2D (6, 6) = 12, kept on, as a 12 requires.
- **Age 38.** Survival in term 6 (7+): 2D (4, 5) = 9, unhurt.
- **Age 39.** Routine duty.
- **Age 40.** Service table at age 40: 1D (1) = 1, Air/Raft-1.
- **Age 41.** Advanced table at age 41: 1D (5) = 5, Gunnery-2. Re-enlistment after term 6 (3+): 2D (2, 5) = 7, leaves by choice.
- **Mustering out.** Mustering-out benefit: 1D (4) = 4, Dagger. Mustering-out benefit: 1D (4) = 4, Dagger-1. Mustering-out benefit: 1D (4) = 4, Dagger-2. Mustering-out cash: 1D (2) = 2, Cr20,000. Mustering-out cash: 1D (3) = 3, Cr30,000. Mustering-out cash: 1D (5) = 5, Cr50,000.

The character musters out as follows.

- **Career:** Scouts
- **Terms:** 6
- **Age:** 42
- **Decorations:** Purple Heart ×2, Meritorious Conduct Under Fire ×2
- **UPP:** 948B43
- **Characteristics:** Strength 9, Dexterity 4, Endurance 8, Intelligence 11, Education 4, Social Standing 3
- **Skills:** Dagger-2, Electronic-2, Gunnery-2, Admin-1, Air/Raft-1, Jack of All Trades-1, Mechanical-1, Pilot-1, Vacc Suit-1
- **Serious wounds:** 2
- **Possessions:** Cr100,000, Dagger

Chosen for you: Dagger as the blade. To choose otherwise, put a line such as “/choose Sword” in a turn, once the character is in play.

Psionic strength: 2D (5, 6) = 11, enough for an offer of training, if you wish.

Uses figures from another edition of Traveller, which you can replace: “Classic careers”, “Classic ranks”, “Classic skills”, “Decorations”, “Wounds received”, “Classic mustering out”. Uses figures made up for Xboat, which you can replace: “Decorations in the six careers”, “Classic careers'' usual guns, blades and vehicles”, “Psionic thresholds”.','system = classic
trait Strength = 9
trait Dexterity = 4
trait Endurance = 8
trait Intelligence = 11
trait Education = 4
trait Social Standing = 3
skill Admin = 1
skill Air/Raft = 1
skill Dagger = 2
skill Electronic = 2
skill Gunnery = 2
skill Jack of All Trades = 1
skill Mechanical = 1
skill Pilot = 1
skill Vacc Suit = 1
wounds = 2
field Career = Scouts
field Terms = 6
field Age = 42
field Decorations = Purple Heart ×2, Meritorious Conduct Under Fire ×2
field Blade (yours to change) = Dagger: 2 levels of skill, 1 weapon
credits +100,000 mustering out
gear Dagger +1
secret Psionic strength = 11','[["psionic-offer", {}]]','2026-12-31 14:35:29.627145',1,NULL,0,0,0,'The character leaves the Scouts at 42, after six terms. They take away Cr100,000 and a Dagger. They are best at Electronic, Gunnery and Dagger. They bear the scars of two serious wounds.','');
INSERT INTO "desk_searchentry" VALUES(-2940179236104699894,'I came by post.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(-2940086464811106287,'So you did.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,8,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(1,'Regina · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(2,'Efate · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(3,'Regina · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(4,'Haven · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(5,'Regina · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(6,'Hale
A postmaster.
Regina, the downport',NULL,NULL,1,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(7,'Hale lies.',NULL,NULL,1,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(8,'Is it raining?',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(9,'Come quickly.',NULL,NULL,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(10,'I ask about the zeppelin [2D (5, 1) = 6].',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(11,'Regina: The port burns.',NULL,NULL,1,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(12,'A letter comes.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(13,'Regina · A letter from Ana',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(14,'Ünter the **zeppelin** ☂.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(15,'News from Regina · map.txt',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(16,'Ana meets Bo. The referee will take it from here.
Regina · 008-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,8,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(17,'Bo meets Ana. The referee will take it from here.
Regina · 008-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,9,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(18,'Half a year goes by.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(19,'Half a year passes.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "desk_searchentry" VALUES(20,'Turn 2 took 6 months, not 5 months.

It was six months.

This is where Ana now stands.
Regina · 176-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,11,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(21,'A quiet year.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(22,'Efate: The coup.',NULL,NULL,1,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(23,'Hale: owes Cy a favour',NULL,NULL,1,NULL,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(24,'Ana meets Cy, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.
Regina · 176-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,13,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(25,'Cy meets Ana, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.
Regina · 001-1108',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,14,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(26,'You talk.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,5,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(27,'She is lying.',NULL,9,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(28,'I look for Cy.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(29,'The result is 8.

He is not in.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(30,'The referee offers Bo a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.
Regina · 009-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,18,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(31,'The referee offers Di a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.
Haven · 001-1107',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,19,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(32,'I jump the fence.
/fall 1',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(33,'The ship is yours.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,7,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(34,'Ana has 9 years left: Deliver the orchid.

Ana takes command of the Tern, a Free Trader of 200 tons.

Ana looks over the market at Regina.

Ana falls 1 metre, and is lightly hurt.',NULL,10,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(35,'The sheet now follows Fast Traveller. Endurance is now 2. Pilot is now 2. Gained a cargo hook and a cup. Earned Cr9,999,999,999.99 (a windfall). Now has the ship Tern. Hired an engineer, a steward and a medic. The mortgage is now 240 payments of Cr154,500. Lost 1 life point.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,20,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(36,'Hale: owes Ana a favour',NULL,NULL,1,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(37,'Athena
the ship''s computer',NULL,NULL,1,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(38,'Mind the step.',NULL,NULL,1,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(39,'I climb the gantry.
/fall 3',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(40,'older.pdf',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,22,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(41,'I write from the mailbox.',NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(42,'Regina: The fleet is in.',NULL,NULL,1,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "desk_searchentry" VALUES(43,'This announcement has yet to leave.',NULL,NULL,1,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
DELETE FROM "desk_words_config";
INSERT INTO "desk_words_config" VALUES('version',4);
DELETE FROM "desk_words_data";
INSERT INTO "desk_words_data" VALUES(1,X'2D833D');
INSERT INTO "desk_words_data" VALUES(10,X'0000000002073400071101010101010201010301010401010501010601010000');
INSERT INTO "desk_words_data" VALUES(137438953473,X'000000330430646964EBCCD6EF808080801102040102736FEBCCD6EF808080801102020103796F75EBCCD6EF8080808011020304100F');
INSERT INTO "desk_words_data" VALUES(274877906945,X'0000001606306F6C6465722802020103706466280203040A');
INSERT INTO "desk_words_data" VALUES(412316860417,X'00000031053066726F6D29020401016929020201076D61696C626F782902060103746865290205010577726974652902030409060C08');
INSERT INTO "desk_words_data" VALUES(549755813889,X'0000001E05306D696E642603020104737465702603040103746865260303040909');
INSERT INTO "desk_words_data" VALUES(687194767361,X'0000002E0630666C6565742A02040102696E2A02060201732A02050106726567696E612A020201037468652A0203040A07060B');
INSERT INTO "desk_words_data" VALUES(824633720833,X'000000360830616E6E6F756E632B0203010268612B020401046C6561762B020701037468692B020202016F2B020601037965742B0205040C07090806');
INSERT INTO "desk_words_data" VALUES(2336462209025,X'000007E7043030303101020301020301020301020301020314022506022B03013810020D01020D0301391E022B0101310A020916020702021F01023602033130370102040102040102040102040102040B020E01020E03021604022606022C01022C040138190226020237361402150402250101321402030F040B0602023030220214020234302302300201640A02070101332702070101350A02080A0208020230302302340101360A020A0A02050101381D020501013922020402013923021C030139230619030301016106020306020201020305020301020302020202020501040918010409180504061801040618030210010A11060A0C050102050204626F75740A0204020563636570741E021801021802016E2302250301610D02060302020102040302110402020102040908020A0E090202040301641804050C0104050C0902210104141703036F74681E02090102090304737765721802130102130201731E022501022503016B0A020302017422021B030468656E612502020102626F1002040102020D0205030274681E020F01020F020375726E0B0205020179EBCCCCA9808080800A020494B3B3D780808080080206010463616D65EBCCCCA9808080800A0203030372676F23021202046C696D6227020302036F6D6509020203020404046D616E6422020C0403707574250206030275701602040204723135342302330301392302180202757023021602017917020401020401020203020501066465636C696E1E021A01021A03036C69762202070201691F020502076F776E706F727406020701046561726E230217020366617402020214020202046E647572230208030367696E230226010466616C6C20020602021E050206030273742302060304766F75721702060D02060203656E6320020502056F6C6C6F772302050301721C0204020372656522021103026F6D0D020502020301020A01020A01046761696E23021003046E74726927020502016F1802170102170301651202050C02230102230102686122020301022003026C650602020102021002020D020204016612020201020203047070656E1E020C01020C030376656E0402021B022A0201651D02060302726510020B01020B020369726523022402036F6F6B2302130203757274220224010169EBCCCCA9808080800A020294B3B3D7808080800002021202020402020702020201661E020E01020E02016E1D02090102270102270201730802020C020F07020302040405040204010222010609062302017408020308020901020903020A04022201022205060B090F01060B090F01046A756D7020020301046C6566742202060304747465720C02030102040201690702030302666523023703056768746C6922022303026B6518020E01020E03026E6518022001022005021D01021D02036F6F6B1C0203060217030273742302350201791B020401046D61696C1E02160102160301700F02050304726B657422021A020665616E74696D1E0229010229030364696323022B03026574100203010203070203010203050207010207030274722202200203696E6426020202046F6E746814060605060305727467616723022D01036E65770F020202026F741402070902080301771402120402070102070A0A040806131201026F6618022101022105021E01021E03040D0801023203036665721E020401020402016E18021E01021E05041B0B01041B0B03026C691E020D01020D0201721E021901021903046368696422020902037665722202180201771702030D020303016E1804190C0104190C05022001022001047061727418021D01021D030273731302050305796D656E742302310204696C6F7423020C02056C617965721E021001021002046F696E74230238030272740B020403027374EBCCCCA9808080800A020505046D6173740602040107717569636B6C690902030402657415020301047261696E08020402056566657265100206010206070211010211050203010203030467696E6101020202020202020201020505020202020202020401020C01020C03021404022401022405022A04021C0303706C6918021B01021B050213010213030473756C741D0203010173250205020463656E6518020A01020A0204686172651802080102080301651B020204026574230203030269702102030202220202040202697814020C020474616E641402130302657026020404047761726423022803036F72691E0222010222010474616B6510020801020811020B03026C6B1A0203020365726E22020F010223020268650602060402050102030302030202050102050502030202100102100402020104022801040228010204010202010608080D010602210D02020301020301020404016918020601020603016914020E0A021501021502016F18021601021605021401021403046765746818021501021503016E22021503026F6B14020402057261646572220212040376656C1E020A01020A040207020375726E140202020278740F02060105756E7465720E020202047375616C1E02260102260102776114020B03016918021A01021A020568656E657618020C01020C040272651402100203696C6C10020701020707021201021203056E6466616C23021E030273681E02110102110302746818021C01021C050408110104081102047269746518020B01020B0104796561721202040102040202040D020502026F7518040D0901040D0901020204017218021801021805022101022102020501087A657070656C696E0A0206040204041A09060F26060A0A070706060907090606060835090D061E120B0C090606090D0A08191108090B0908070906070F0E08060C090B09080F070C080A0608100909090C0A10090C0B060A08080822090C1B1F09090C06070A0A100B07060C06090E081607080B0A080A13170B110A09090809110C070A090D09070F090C070919301109060C0C06070D070907090B0F070B43090C0F0C06070A0E08070A0C07090D07110A0A120C120F12');
DELETE FROM "desk_words_docsize";
INSERT INTO "desk_words_docsize" VALUES(-2940179236104699894,X'04');
INSERT INTO "desk_words_docsize" VALUES(-2940086464811106287,X'03');
INSERT INTO "desk_words_docsize" VALUES(1,X'03');
INSERT INTO "desk_words_docsize" VALUES(2,X'03');
INSERT INTO "desk_words_docsize" VALUES(3,X'03');
INSERT INTO "desk_words_docsize" VALUES(4,X'03');
INSERT INTO "desk_words_docsize" VALUES(5,X'03');
INSERT INTO "desk_words_docsize" VALUES(6,X'06');
INSERT INTO "desk_words_docsize" VALUES(7,X'02');
INSERT INTO "desk_words_docsize" VALUES(8,X'03');
INSERT INTO "desk_words_docsize" VALUES(9,X'02');
INSERT INTO "desk_words_docsize" VALUES(10,X'09');
INSERT INTO "desk_words_docsize" VALUES(11,X'04');
INSERT INTO "desk_words_docsize" VALUES(12,X'03');
INSERT INTO "desk_words_docsize" VALUES(13,X'05');
INSERT INTO "desk_words_docsize" VALUES(14,X'03');
INSERT INTO "desk_words_docsize" VALUES(15,X'05');
INSERT INTO "desk_words_docsize" VALUES(16,X'0D');
INSERT INTO "desk_words_docsize" VALUES(17,X'0D');
INSERT INTO "desk_words_docsize" VALUES(18,X'05');
INSERT INTO "desk_words_docsize" VALUES(19,X'04');
INSERT INTO "desk_words_docsize" VALUES(20,X'15');
INSERT INTO "desk_words_docsize" VALUES(21,X'03');
INSERT INTO "desk_words_docsize" VALUES(22,X'03');
INSERT INTO "desk_words_docsize" VALUES(23,X'05');
INSERT INTO "desk_words_docsize" VALUES(24,X'25');
INSERT INTO "desk_words_docsize" VALUES(25,X'25');
INSERT INTO "desk_words_docsize" VALUES(26,X'02');
INSERT INTO "desk_words_docsize" VALUES(27,X'03');
INSERT INTO "desk_words_docsize" VALUES(28,X'04');
INSERT INTO "desk_words_docsize" VALUES(29,X'08');
INSERT INTO "desk_words_docsize" VALUES(30,X'2B');
INSERT INTO "desk_words_docsize" VALUES(31,X'2B');
INSERT INTO "desk_words_docsize" VALUES(32,X'06');
INSERT INTO "desk_words_docsize" VALUES(33,X'04');
INSERT INTO "desk_words_docsize" VALUES(34,X'23');
INSERT INTO "desk_words_docsize" VALUES(35,X'37');
INSERT INTO "desk_words_docsize" VALUES(36,X'05');
INSERT INTO "desk_words_docsize" VALUES(37,X'05');
INSERT INTO "desk_words_docsize" VALUES(38,X'03');
INSERT INTO "desk_words_docsize" VALUES(39,X'06');
INSERT INTO "desk_words_docsize" VALUES(40,X'02');
INSERT INTO "desk_words_docsize" VALUES(41,X'05');
INSERT INTO "desk_words_docsize" VALUES(42,X'05');
INSERT INTO "desk_words_docsize" VALUES(43,X'06');
DELETE FROM "desk_words_idx";
INSERT INTO "desk_words_idx" VALUES(1,X'',2);
INSERT INTO "desk_words_idx" VALUES(2,X'',2);
INSERT INTO "desk_words_idx" VALUES(3,X'',2);
INSERT INTO "desk_words_idx" VALUES(4,X'',2);
INSERT INTO "desk_words_idx" VALUES(5,X'',2);
INSERT INTO "desk_words_idx" VALUES(6,X'',2);
INSERT INTO "desk_words_idx" VALUES(17,X'',2);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-31 14:34:50.705935');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-31 14:34:50.961540');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-31 14:34:51.256806');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-31 14:34:51.531251');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-31 14:34:51.812921');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-31 14:34:52.074694');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-31 14:34:52.341437');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-31 14:34:52.569147');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-31 14:34:52.807044');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-31 14:34:53.070247');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-31 14:34:53.311855');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-31 14:34:53.559744');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-31 14:34:53.801645');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-31 14:34:54.051082');
INSERT INTO "django_migrations" VALUES(15,'campaign','0001_initial','2026-12-31 14:34:54.327628');
INSERT INTO "django_migrations" VALUES(16,'campaign','0002_successor','2026-12-31 14:34:54.685708');
INSERT INTO "django_migrations" VALUES(17,'campaign','0003_sent_forms','2026-12-31 14:34:54.942729');
INSERT INTO "django_migrations" VALUES(18,'campaign','0004_players_mail','2026-12-31 14:34:55.227417');
INSERT INTO "django_migrations" VALUES(19,'campaign','0005_rules_off','2026-12-31 14:34:55.491827');
INSERT INTO "django_migrations" VALUES(20,'characters','0001_initial','2026-12-31 14:34:55.778817');
INSERT INTO "django_migrations" VALUES(21,'characters','0002_summaries','2026-12-31 14:34:56.171137');
INSERT INTO "django_migrations" VALUES(22,'characters','0003_added_tables','2026-12-31 14:34:56.513169');
INSERT INTO "django_migrations" VALUES(23,'characters','0004_reworded_rumours','2026-12-31 14:34:56.817633');
INSERT INTO "django_migrations" VALUES(24,'timelines','0001_initial','2026-12-31 14:34:57.171221');
INSERT INTO "django_migrations" VALUES(25,'timelines','0002_meeting_wait','2026-12-31 14:34:57.499481');
INSERT INTO "django_migrations" VALUES(26,'timelines','0003_letters_await_replies','2026-12-31 14:34:57.815598');
INSERT INTO "django_migrations" VALUES(27,'timelines','0004_span_text','2026-12-31 14:34:58.122646');
INSERT INTO "django_migrations" VALUES(28,'mailturns','0001_initial','2026-12-31 14:34:58.614529');
INSERT INTO "django_migrations" VALUES(29,'mailturns','0002_proofs_reactions_restores','2026-12-31 14:34:59.497020');
INSERT INTO "django_migrations" VALUES(30,'mailturns','0003_removed_submissions','2026-12-31 14:34:59.886514');
INSERT INTO "django_migrations" VALUES(31,'mailturns','0004_discarded_drafts','2026-12-31 14:35:00.473502');
INSERT INTO "django_migrations" VALUES(32,'mailturns','0005_what_replies_own','2026-12-31 14:35:02.535722');
INSERT INTO "django_migrations" VALUES(33,'mailturns','0006_results_of_earlier_replies','2026-12-31 14:35:02.999293');
INSERT INTO "django_migrations" VALUES(34,'mailturns','0007_told','2026-12-31 14:35:03.486815');
INSERT INTO "django_migrations" VALUES(35,'mailturns','0008_told_so_far','2026-12-31 14:35:03.833044');
INSERT INTO "django_migrations" VALUES(36,'mailturns','0009_upkeep_put_off','2026-12-31 14:35:04.174264');
INSERT INTO "django_migrations" VALUES(37,'mailturns','0010_past','2026-12-31 14:35:05.039936');
INSERT INTO "django_migrations" VALUES(38,'mailturns','0011_summaries','2026-12-31 14:35:05.593055');
INSERT INTO "django_migrations" VALUES(39,'mailturns','0012_chosen_receipts','2026-12-31 14:35:05.951824');
INSERT INTO "django_migrations" VALUES(40,'mailturns','0013_table_talk_and_versions','2026-12-31 14:35:06.760561');
INSERT INTO "django_migrations" VALUES(41,'desk','0001_initial','2026-12-31 14:35:07.423055');
INSERT INTO "django_migrations" VALUES(42,'desk','0002_full_text','2026-12-31 14:35:07.829587');
INSERT INTO "django_migrations" VALUES(43,'desk','0003_whole_texts','2026-12-31 14:35:08.275539');
INSERT INTO "django_migrations" VALUES(44,'desk','0004_told','2026-12-31 14:35:09.072802');
INSERT INTO "django_migrations" VALUES(45,'desk','0005_index_told_so_far','2026-12-31 14:35:09.622501');
INSERT INTO "django_migrations" VALUES(46,'desk','0006_span_text','2026-12-31 14:35:10.360239');
INSERT INTO "django_migrations" VALUES(47,'desk','0007_earlier_words','2026-12-31 14:35:11.191831');
INSERT INTO "django_migrations" VALUES(48,'timelines','0005_events_set_ahead','2026-12-31 14:35:11.713587');
INSERT INTO "django_migrations" VALUES(49,'mailturns','0014_events_of_replies','2026-12-31 14:35:12.249246');
INSERT INTO "django_migrations" VALUES(50,'mailturns','0015_npc_sheets','2026-12-31 14:35:12.755649');
INSERT INTO "django_migrations" VALUES(51,'mailturns','0016_what_fell_due','2026-12-31 14:35:13.151276');
INSERT INTO "django_migrations" VALUES(52,'mailturns','0017_opened_threads','2026-12-31 14:35:13.677888');
INSERT INTO "django_migrations" VALUES(53,'sessions','0001_initial','2026-12-31 14:35:14.102566');
INSERT INTO "django_migrations" VALUES(54,'timelines','0006_drafted_meeting_times','2026-12-31 14:35:14.617944');
INSERT INTO "django_migrations" VALUES(55,'timelines','0007_terms_of_travel','2026-12-31 14:35:15.216628');
INSERT INTO "django_session" VALUES('dgv6n22cf8fwayt8yv5ojafzpr8e44aq','.eJxVjMsOwiAQRf-FtSEztNDBpXu_gfAYpGogKe3K-O_apAvd3nPOfQnnt7W4rfPi5iTOAsXpdws-PrjuIN19vTUZW12XOchdkQft8toSPy-H-3dQfC_f2toJIBKaKYxGE4xEASAPWlmrADmRikP2SQ2akDNnMIDK6pSRNaMX7w-mqDbj:1xjHFc:lOCbN4V2KlodXAWSluyzbNsqXCQmT5cXcUubN17sph4','2027-03-31 14:35:32.562308');
INSERT INTO "django_session" VALUES('pjno83byu5ofc1zioz896m4p7838ncou','.eJxVjEEOwiAQRe_C2pCBFgou3XsGMjCDVA0kpV0Z765NutDtf-_9lwi4rSVsnZcwkzgLLU6_W8T04LoDumO9NZlaXZc5yl2RB-3y2oifl8P9OyjYy7f2fgJITtkpjtY4GJ2LAHkw2nsNisnpNGQkPRinOHMGC0p7Q1mxYYXi_QGnQTbk:1xjHFM:FDoPmMwudmI_t-gOCZ65jHgrvW9mH8YlqYMXGLUgBiM','2027-03-31 14:35:16.730475');
INSERT INTO "django_session" VALUES('g24ickhuiko1te42ia4hivp4zzpsjqy9','.eJxVjEEOwiAQRe_C2pAZKBRcuvcMBJhBqoYmpV0Z765NutDtf-_9lwhxW2vYOi9hInEWWpx-txTzg9sO6B7bbZZ5busyJbkr8qBdXmfi5-Vw_w5q7PVbez8CZId2TIM1DgbnEkDRRnmvAJmcyrpEUto45MIFLKDyhgqyYYzi_QGn2jbl:1xjHFN:B8sj5JPBNYfglH1Y87XzuoKvKWn-_e10dXbxculDEM8','2027-03-31 14:35:17.869047');
INSERT INTO "django_session" VALUES('ahvuzbtbaijzrepj4v233smbxgchb54n','.eJxVjMsOwiAQRf-FtSHDs-DSvd9ABhikaiAp7cr479qkC93ec859sYDbWsM2aAlzZmem2el3i5ge1HaQ79hunafe1mWOfFf4QQe_9kzPy-H-HVQc9Vt7PwEkJ-wUtTUOtHMRoCgjvZcgKDuZVMEslXGCChWwIKQ3uQgyJJC9P6hzNuY:1xjHFN:k_NiC2Wfac8QcVckqin4jZn4oQimntjrXgJJmDvNXqs','2027-03-31 14:35:17.965283');
INSERT INTO "django_session" VALUES('l52psl4j7yvwdw90xl5n3esrxv8lgpah','.eJxVjEEOwiAQRe_C2pCBFgou3XsGMjCDVA0kpV0Z765NutDtf-_9lwi4rSVsnZcwkzgLI06_W8T04LoDumO9NZlaXZc5yl2RB-3y2oifl8P9OyjYy7f2fgJITtkpjtY4GJ2LAHkw2nsNisnpNGQkPRinOHMGC0p7Q1mxYYXi_QGpDDbn:1xjHFO:nK9ht0_kysuujtWmmdHk9TqBVE6lbXhSYODBNEWmaD8','2027-03-31 14:35:18.059446');
INSERT INTO "django_session" VALUES('tpp4y72jag6y5q6ckxowk8odcj6etwu9','.eJxVjEEOwiAQRe_C2pAZWii4dO8ZyACDVA0kpV0Z765NutDtf-_9l_C0rcVvnRc_J3EWRpx-t0DxwXUH6U711mRsdV3mIHdFHrTLa0v8vBzu30GhXr61cxNAtGimMBptYbQ2AORBK-cUICer4pApqUFb5MwZDKByOmVkzUji_QGppTbo:1xjHFO:mxKmsaAVqnzvVeBenxt751vSJJrf2ffhxoX0P2Tblbo','2027-03-31 14:35:18.140557');
INSERT INTO "django_session" VALUES('k21a0gribo3hyiy1qwn493tzsiiqx39n','.eJxVjMsOwiAQRf-FtSEztNDBpXu_gfAYpGogKe3K-O_apAvd3nPOfQnnt7W4rfPi5iTOAsXpdws-PrjuIN19vTUZW12XOchdkQft8toSPy-H-3dQfC_f2toJIBKaKYxGE4xEASAPWlmrADmRikP2SQ2akDNnMIDK6pSRNaMX7w-mqDbj:1xjHFa:bdJujOdhPpyjnpgn6ujDkYkupzebfYhbdkFNquUGLQY','2027-03-31 14:35:30.253679');
INSERT INTO "mailturns_adjustment" VALUES(7,'credits -5',1,11);
INSERT INTO "mailturns_application" VALUES(1,'6y5vm4dlsmwrl6qnqqkkn3gk','fay@example.org','','','open',NULL,'2026-12-31 14:35:29.467552',1,NULL);
INSERT INTO "mailturns_aside" VALUES(6,'You slip.',3,11);
INSERT INTO "mailturns_attachment" VALUES(1,'1/ed8c9c9fbc8686f3dd080b479e285c011bac096fe2245ce055a51fcb03c2cc09','sketch.txt','application/octet-stream',8,1);
INSERT INTO "mailturns_attachment" VALUES(2,'1/23e1765cd96692fcbaafc1b70970e2dd0f25f9454193be4ab4f10ab8248adbe4','map.txt','application/octet-stream',5,1);
INSERT INTO "mailturns_attachment" VALUES(3,'1/9f0188d9b688bb1532a681c5c966cb9c1d8b17e7d41e4a480a7a81f2e9103011','past.txt','application/octet-stream',8,1);
INSERT INTO "mailturns_attachment" VALUES(4,'1/eca4b048249820c980093200b85c334ff224fd2a5af6923fc5edbc82b7a3cb08','old.pdf','application/pdf',7,1);
INSERT INTO "mailturns_attachment" VALUES(5,'1/f9932cba0eb07729652590e709cc6c04c1552057d2396cc3d10c1d606c75bd39','older.pdf','application/pdf',9,1);
INSERT INTO "mailturns_attachment" VALUES(6,'1/a27fa2bacd5796b82680016a6b8865a616a9e4f6b6a198d3776ddc07536e3158','plan.txt','application/octet-stream',6,1);
INSERT INTO "mailturns_candidate" VALUES(1,NULL,'kept-back',1,9);
INSERT INTO "mailturns_door" VALUES(1,1,9,'Come *in*.');
INSERT INTO "mailturns_draft" VALUES(7,'749e8934f9d74ee08bf600e8f152eba1',1,'The road leads to Efate.','1 week','Efate','','c1b51f3773ea1918c4709d483e7c188577c128786d487f14dbacaa7d1c4d11c1','11451b3a8f76e90d','','',NULL,'2026-12-31 14:35:23.724129',1,NULL,11,'2026-12-31 14:35:23.736079','');
INSERT INTO "mailturns_draft" VALUES(8,'0122450346de482e9f75e5eda495acf2',1,'The road leads to Efate.','1 week','Efate','','c1b51f3773ea1918c4709d483e7c188577c128786d487f14dbacaa7d1c4d11c1','364c4deb5da04798','','',NULL,'2026-12-31 14:35:23.728437',1,NULL,4,'2026-12-31 14:35:23.739403','');
INSERT INTO "mailturns_draft" VALUES(10,'ab0601d478104da89145ef2627276c0a',2,'','','','','81bab42e52c31682829600f655ac4bcc9139a2cb6f85b11d5fa7b7ca7b8bbc3e','364c4deb5da04798','','',NULL,'2026-12-31 14:35:28.894950',1,NULL,4,NULL,'');
INSERT INTO "mailturns_draft" VALUES(11,'b1e2d9913b14436ca6b696b5ab4cbcea',1,'Not sent.','1 day','','','9b0ed605326a9f5453cc4d478710f343f5f2a8c5497ded9f3f9598965118aeab','455ef7dbde993667','','',NULL,'2026-12-31 14:35:31.312357',1,NULL,12,NULL,'200-1109 at Regina: The duke returns.');
INSERT INTO "mailturns_draft" VALUES(12,'6c0fe447e8c9474faddf1dd3a308ef4e',1,'This reply is within its send delay.','1 day','','','18295154a61999e61fd90f627e37f402f9bb1e2b4839c34a987e6ffd999e351b','11451b3a8f76e90d','','','2026-12-31 14:36:02.207602','2026-12-31 14:35:32.001007',1,NULL,11,NULL,'');
INSERT INTO "mailturns_draft_charged" VALUES(1,11,1);
INSERT INTO "mailturns_draft_files" VALUES(2,11,6);
INSERT INTO "mailturns_draft_letters" VALUES(2,11,2);
INSERT INTO "mailturns_draft_news" VALUES(2,11,3);
INSERT INTO "mailturns_draft_put_off" VALUES(2,11,3);
INSERT INTO "mailturns_draft_workings" VALUES(7,10,8);
INSERT INTO "mailturns_entry" VALUES(1,9,3,4,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(2,9,3,4,0,0,0,NULL,'typed',2);
INSERT INTO "mailturns_entry" VALUES(3,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(4,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(5,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(6,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(7,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(8,10,10,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(9,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(10,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(11,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(12,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(13,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(14,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(15,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(16,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(17,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(18,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(19,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(20,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(21,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(22,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(23,15,10,7,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(24,15,10,7,0,0,0,NULL,'due',NULL);
INSERT INTO "mailturns_entry" VALUES(25,15,10,7,0,0,0,NULL,'due',NULL);
INSERT INTO "mailturns_entry" VALUES(26,15,13,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(27,15,13,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(28,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(29,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(30,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(31,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(32,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(33,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(34,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(35,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(36,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(37,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(38,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(39,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(40,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(41,4,NULL,NULL,0,0,0,NULL,'typed',3);
INSERT INTO "mailturns_entry" VALUES(42,4,NULL,NULL,1,1,1,2,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(43,4,NULL,NULL,0,0,0,1,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(44,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(45,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(46,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(47,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(48,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(49,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(50,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(51,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(52,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(53,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(54,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(55,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(56,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(57,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(58,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(59,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(60,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(61,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_entry" VALUES(62,4,NULL,NULL,0,0,0,NULL,'typed',NULL);
INSERT INTO "mailturns_erasure" VALUES(1,'2026-12-31 14:35:32.611237',1,6);
INSERT INTO "mailturns_folder" VALUES(1,'INBOX',1798727730,1,1);
INSERT INTO "mailturns_incomingmail" VALUES(1,'character:1',NULL,0,1,'filed','','',0,'[]','ana@example.org','Re: [The Marches] Ana','<179872771944.2999.10021989568700093231@client.example>','53afccf483be60f67c45ad3d71c67113a5e21a19e7c8447eab16e7ada2f254a5','2026-12-31 14:35:19.467960','2026-12-31 14:35:19.468169',1,1,0);
INSERT INTO "mailturns_incomingmail" VALUES(2,'character:2',NULL,0,1,'filed','','',0,'[]','bo@example.org','Re: [The Marches] Bo','<179872772300.2999.989278679170985945@client.example>','8b0e89af23cc1ed4f0e6ea9db5c8329bfa416bc16e20ab1200eca0f1493f3f49','2026-12-31 14:35:23.023056','2026-12-31 14:35:23.023161',1,2,0);
INSERT INTO "mailturns_incomingmail" VALUES(3,'character:2',NULL,0,1,'filed','','',0,'[]','referee@example.org','Re: [The Marches] Referee: Bo, turn 2','<179872772314.2999.3926890939364458038@client.example>','94bb61700685b00d9edfc363f739e8669de47d1cebb6d1b084ba72b015207d45','2026-12-31 14:35:23.150900','2026-12-31 14:35:23.151003',1,7,0);
INSERT INTO "mailturns_incomingmail" VALUES(4,'character:1',NULL,0,1,'filed','','',0,'[]','ana@example.org','Re: [The Marches] Ana','<179872772658.2999.14340549058500862925@client.example>','5447b5b3b8cd274542fff1877c50aa955ee72896d0ec5609ac96d11b9e743f5e','2026-12-31 14:35:26.589564','2026-12-31 14:35:26.589679',1,1,0);
INSERT INTO "mailturns_incomingmail" VALUES(5,'character:1',NULL,0,1,'filed','','',0,'[]','ana@example.org','Re: [The Marches] Ana','<179872772930.2999.4258557715140484756@client.example>','8c5e4a58cab9ea069f6d39cd95c581fa96d8c9491ed1a9abc576b3ed6223585c','2026-12-31 14:35:29.305129','2026-12-31 14:35:29.305244',1,1,0);
INSERT INTO "mailturns_incomingmail" VALUES(6,'sender:fay@example.org',NULL,0,1,'filed','','',0,'[]','fay@example.org','','','1c1288850b4ad2bd7e4b3ecc0648bee732e8cfe41efdb5653f084ca022e7a4d9','2026-12-31 14:35:29.467552','2026-12-31 14:35:29.467635',1,NULL,0);
INSERT INTO "mailturns_incomingmail" VALUES(7,'character:4',NULL,0,1,'filed','','',0,'[]','di@example.org','Re: [The Marches] Di','<179872773051.2999.4515975021997277399@client.example>','75e2ea2db1f8f89a00ce1a14a84cccc9bb82087fe208179ce5baaf327ac0209a','2026-12-31 14:35:30','2026-12-31 14:35:30.606268',1,4,0);
INSERT INTO "mailturns_incomingmail" VALUES(8,'character:3',NULL,0,1,'held','is_from_new_address','It was sent to the reply address for Cy, but not from cy@example.org.',0,'[]','cy@example.net','Re: [The Marches] Cy','<179872773177.2999.11590960231530181176@client.example>','191f9eed14941100212213548354197f65914766b268c36464062535cc4aa0de','2026-12-31 14:35:31.779139','2026-12-31 14:35:31.779260',1,3,0);
INSERT INTO "mailturns_incomingmail" VALUES(9,'character:4','2026-12-31 14:35:32.575953',0,0,'new','','',0,'[]','di@example.org','Re: [The Marches] Di','<179872773256.2999.7360999897962506960@client.example>',NULL,'2026-12-31 14:35:32.575920','2026-12-31 14:35:32.576023',1,4,0);
INSERT INTO "mailturns_incomingmail_workings" VALUES(1,3,2);
INSERT INTO "mailturns_knownsender" VALUES(1,'ana@example.net',1,2,'claimed');
INSERT INTO "mailturns_leg" VALUES(13,10);
INSERT INTO "mailturns_leg" VALUES(14,11);
INSERT INTO "mailturns_mailbox" VALUES(1,'user3801359d259d4015a1ab00966a8f6ded at 127.0.0.1:48557','2026-12-31 14:35:30.558203','2026-12-31 14:35:30.655126',NULL,'',NULL);
INSERT INTO "mailturns_meetrequest" VALUES(1,'Cy','2026-12-31 14:35:23.023056',NULL,2);
INSERT INTO "mailturns_message" VALUES(1,1,'56e0689ea2d54bf2bc072b45b3bee6f6','This announcement has yet to leave.','2026-12-31 14:35:32.409376',1,0);
INSERT INTO "mailturns_message_characters" VALUES(1,1,1);
INSERT INTO "mailturns_message_characters" VALUES(2,1,2);
INSERT INTO "mailturns_message_characters" VALUES(3,1,3);
INSERT INTO "mailturns_message_characters" VALUES(4,1,4);
INSERT INTO "mailturns_message_characters" VALUES(5,1,5);
INSERT INTO "mailturns_message_characters" VALUES(6,1,6);
INSERT INTO "mailturns_message_characters" VALUES(7,1,7);
INSERT INTO "mailturns_npcchange" VALUES(1,'system','','','classic','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(2,'trait','Strength','','9','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(3,'trait','Dexterity','','10','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(4,'trait','Endurance','','8','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(5,'trait','Intelligence','','7','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(6,'trait','Education','','6','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(7,'trait','Social Standing','','5','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(8,'skill','Blade','','2','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(9,'gear','blade','','1','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(10,'gear','mesh','','1','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_npcchange" VALUES(11,'secret','Psionic reaction','','4','',NULL,1,NULL,NULL);
INSERT INTO "mailturns_optout" VALUES(1,'mkaxkiw6who4ujhb7q4age3h',1,2,3);
INSERT INTO "mailturns_optout" VALUES(2,'qbtntbv3vpkfrdktwaatlimw',1,3,4);
INSERT INTO "mailturns_optout" VALUES(3,'lne7kd4zg22dciuttt5odk2n',1,4,5);
INSERT INTO "mailturns_optout" VALUES(4,'ogxvmoel7f5r6y2bnvgaqov4',1,5,6);
INSERT INTO "mailturns_original" VALUES(1,X'46726F6D3A20616E61406578616D706C652E6F72670D0A546F3A2067616D652B346F35746F7762627561673535636F357266626E616B3668406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20416E610D0A446174653A205468752C2033312044656320323032362031343A33353A3139202D303030300D0A4D6573736167652D49443A203C3137393837323737313934342E323939392E313030323139383935363837303030393332333140636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D6367353377726A717236686371323474626B6634406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6367353377726A717236686371323474626B6634406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353330313632353431363930343634303937323D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353330313632353431363930343634303937323D3D0D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323238333436373135343431323334313734333D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323238333436373135343431323334313734333D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A492061736B2061626F757420746865207A657070656C696E205B5B32445D5D2E0D0A2F6F6F63204973206974207261696E696E673F0D0A2F656E640D0A2F6C657474657220426F0D0A436F6D6520717569636B6C792E0D0A0D0A4F6E204D6F6E2C2035204A616E20323032362061742031303A30322C20546865204D617263686573203C67616D65406578616D706C652E6F72673E2077726F74653A0D0A3E2057656C636F6D6520746F20546865204D6172636865732C20612067616D65206F662054726176656C6C657220706C61796564206279206D61696C2E20596F752061726520416E612C20616E3D0D0A6420697420697320676F6F6420746F206861766520796F752061626F6172642E0D0A3E3D32300D0A3E20546F2074616B652061207475726E2C207072657373205265706C7920616E64207772697465207768617420416E61207361797320616E6420646F65732E20546865207265666572656520613D0D0A6E7377657273207769746820776861742068617070656E73206E6578742E2054616B6520796F75722074696D653A20746865726520617265206E6F20646561646C696E65732C20616E6420796F3D0D0A75206E656564206E6F206163636F756E742E0D0A3E3D32300D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E20416E610D0A3E20446174653A20203030312D313130370D0A3E20506C6163653A20526567696E610D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E3D32300D0A3E205265706C7920746F2074686973206D61696C20746F20777269746520666F7220416E612E20466F72206D6F72652C2073656E64202F68656C702E0D0A3E2078622D6367353377726A717236686371323474626B66340D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323238333436373135343431323334313734333D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E492061736B2061626F757420746865207A657070656C696E205B5B32445D5D2E3C62723E2F6F6F63204973206974207261696E696E673F3C62723E2F656E643C62723E2F6C6574743D0D0A657220426F3C62723E436F6D6520717569636B6C792E3C2F6469763E3C64697620636C6173733D334422676D61696C5F71756F7465223E3C6469763E4F6E204D6F6E2C2035204A616E203230323D0D0A362061742031303A30322C20546865204D61726368657320266C743B67616D65406578616D706C652E6F72672667743B2077726F74653A3C2F6469763E3C626C6F636B71756F74653E0D0A3C64697620636C6173733D3344226D61696C22207374796C653D3344226D61782D77696474683A2036323070783B6D617267696E3A2030206175746F3B70616464696E673A20313870782031363D0D0A70783B666F6E743A20313770782F312E35352047656F726769612C202754696D6573204E657720526F6D616E272C2073657269663B6F766572666C6F772D777261703A20616E7977686572653B3D0D0A223E0D0A0D0A0D0A0D0A3C70207374796C653D3344226D617267696E3A203020302031656D3B223E57656C636F6D6520746F20546865204D6172636865732C20612067616D65206F662054726176656C6C657220706C613D0D0A796564206279206D61696C2E20596F752061726520416E612C20616E6420697420697320676F6F6420746F206861766520796F752061626F6172642E3C2F703E0D0A0D0A3C70207374796C653D3344226D617267696E3A203020302031656D3B223E546F2074616B652061207475726E2C207072657373205265706C7920616E64207772697465207768617420416E61203D0D0A7361797320616E6420646F65732E20546865207265666572656520616E7377657273207769746820776861742068617070656E73206E6578742E2054616B6520796F75722074696D653A2074683D0D0A65726520617265206E6F20646561646C696E65732C20616E6420796F75206E656564206E6F206163636F756E742E3C2F703E0D0A0D0A3C7020636C6173733D33442273746174757322207374796C653D3344226D617267696E3A20312E37656D20302031656D3B666F6E742D66616D696C793A2048656C7665746963612C20417269613D0D0A6C2C2073616E732D73657269663B666F6E742D73697A653A20313570783B626F726465722D746F703A2033707820736F6C696420236338333732643B70616464696E672D746F703A20313070783D0D0A3B223E3C7374726F6E673E416E613C2F7374726F6E673E3C62723E0D0A446174653A203030312D313130373C62723E0D0A506C6163653A20526567696E613C2F703E0D0A3C7020636C6173733D334422666F6F74657222207374796C653D3344226D617267696E3A20302030202E36656D3B666F6E742D66616D696C793A2048656C7665746963612C20417269616C2C203D0D0A73616E732D73657269663B666F6E742D73697A653A20313370783B636F6C6F723A20233737373236623B223E5265706C7920746F2074686973206D61696C20746F20777269746520666F7220413D0D0A6E612E20466F72206D6F72652C2073656E64202F68656C702E3C2F703E0D0A0D0A3C7020636C6173733D334422666F6F74657220636F646522207374796C653D3344226D617267696E3A20302030202E36656D3B666F6E742D66616D696C793A2048656C7665746963612C2041723D0D0A69616C2C2073616E732D73657269663B666F6E742D73697A653A203970783B636F6C6F723A20233737373236623B223E78622D6367353377726A717236686371323474626B66343C2F703E0D0A3C2F6469763E0D0A0D0A0D0A3C2F626C6F636B71756F74653E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D323238333436373135343431323334313734333D3D2D2D0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353330313632353431363930343634303937323D3D0D0A436F6E74656E742D547970653A206170706C69636174696F6E2F6F637465742D73747265616D0D0A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340D0A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D22736B657463682E747874220D0A4D494D452D56657273696F6E3A20312E300D0A0D0A5953427A613256305932673D0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353330313632353431363930343634303937323D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(2,X'46726F6D3A20626F406578616D706C652E6F72670D0A546F3A2067616D652B35796C766736693674346F7766637167676C7867636C646F406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20426F0D0A446174653A205468752C2033312044656320323032362031343A33353A3233202D303030300D0A4D6573736167652D49443A203C3137393837323737323330302E323939392E39383932373836373931373039383539343540636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D76756E7A666D637A716136716577737965797A33406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6236696C61656B6C67776D6B6835746D72636B75406578616D706C652E6F72673E0D0A203C78622D66356A6C3575357065346467336A7063656F7272406578616D706C652E6F72673E203C78622D76756E7A666D637A716136716577737965797A33406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D313737353336333433393135383037323331373D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D313737353336333433393135383037323331373D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A49206C6F6F6B20666F722043792E0D0A2F6D6565742043790D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D313737353336333433393135383037323331373D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E49206C6F6F6B20666F722043792E3C62723E2F6D6565742043793C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D313737353336333433393135383037323331373D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(3,X'46726F6D3A2072656665726565406578616D706C652E6F72670D0A546F3A2067616D652B6B346C6F70327370706B6974696F75376D69747868667132406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20526566657265653A20426F2C207475726E20320D0A446174653A205468752C2033312044656320323032362031343A33353A3233202D303030300D0A4D6573736167652D49443A203C3137393837323737323331342E323939392E3339323638393039333933363434353830333840636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D3336677A667874336C346A7A77356167797A3573406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D3336677A667874336C346A7A77356167797A3573406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383532383431393130313332313438303835333D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383532383431393130313332313438303835333D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A2F726F6C6C2032442B310D0A4865206973206E6F7420696E2E0D0A2F74696D652031206461790D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383532383431393130313332313438303835333D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E2F726F6C6C2032442B313C62723E4865206973206E6F7420696E2E3C62723E2F74696D652031206461793C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383532383431393130313332313438303835333D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(4,X'46726F6D3A20616E61406578616D706C652E6F72670D0A546F3A2067616D652B346F35746F7762627561673535636F357266626E616B3668406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20416E610D0A446174653A205468752C2033312044656320323032362031343A33353A3236202D303030300D0A4D6573736167652D49443A203C3137393837323737323635382E323939392E313433343035343930353835303038363239323540636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D6F617867347771347870626C67366B746F693335406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6367353377726A717236686371323474626B6634406578616D706C652E6F72673E0D0A203C78622D7779746D616D6D686F757637337837366368356A406578616D706C652E6F72673E203C78622D6F617867347771347870626C67366B746F693335406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D303132373732373333323433353135393236313D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D303132373732373333323433353135393236313D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A49206A756D70207468652066656E63652E0D0A2F66616C6C20310D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D303132373732373333323433353135393236313D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E49206A756D70207468652066656E63652E3C62723E2F66616C6C20313C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D303132373732373333323433353135393236313D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(5,X'46726F6D3A20616E61406578616D706C652E6F72670D0A546F3A2067616D652B346F35746F7762627561673535636F357266626E616B3668406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D20416E610D0A446174653A205468752C2033312044656320323032362031343A33353A3239202D303030300D0A4D6573736167652D49443A203C3137393837323737323933302E323939392E3432353835353737313531343034383437353640636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D783767776833616F656F686A32346C3235627073406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6367353377726A717236686371323474626B6634406578616D706C652E6F72673E0D0A203C78622D6F617867347771347870626C67366B746F693335406578616D706C652E6F72673E0D0A203C3137393837323737323635382E323939392E313433343035343930353835303038363239323540636C69656E742E6578616D706C653E0D0A203C78622D783767776833616F656F686A32346C3235627073406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383336343731393236383338353036363838313D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383336343731393236383338353036363838313D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A4920636C696D62207468652067616E7472792E0D0A2F66616C6C20330D0A2F656E640D0A2F6C65747465722043790D0A4D696E642074686520737465702E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383336343731393236383338353036363838313D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E4920636C696D62207468652067616E7472792E3C62723E2F66616C6C20333C62723E2F656E643C62723E2F6C65747465722043793C62723E4D696E642074686520737465702E3C2F3D0D0A6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383336343731393236383338353036363838313D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(6,X'46726F6D3A20666179406578616D706C652E6F72670A546F3A2067616D652B6A6F696E2D6D617263686573406578616D706C652E6F72670A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343639303437313337363430343731393738333D3D220A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343639303437313337363430343731393738333D3D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740A0A4120726574697265642073636F75742C20706C656173652E0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343639303437313337363430343731393738333D3D0A436F6E74656E742D547970653A206170706C69636174696F6E2F6F637465742D73747265616D0A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D22706173742E747874220A4D494D452D56657273696F6E3A20312E300A0A61475679494842686333513D0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343639303437313337363430343731393738333D3D2D2D0A');
INSERT INTO "mailturns_original" VALUES(7,X'46726F6D3A206469406578616D706C652E6F72670D0A546F3A2067616D652B63676A6673686B366E6C72757066376B3336693365376F37406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2044690D0A446174653A205468752C2033312044656320323032362031343A33353A3330202D303030300D0A4D6573736167652D49443A203C3137393837323737333035312E323939392E3435313539373530323139393732373733393940636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D6D70673379693636716F6B6F696B7A6374356C71406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6D70673379693636716F6B6F696B7A6374356C71406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D373838303434363133323734343939363731343D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D373838303434363133323734343939363731343D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A492077726974652066726F6D20746865206D61696C626F782E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D373838303434363133323734343939363731343D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E492077726974652066726F6D20746865206D61696C626F782E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D373838303434363133323734343939363731343D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(8,X'46726F6D3A206379406578616D706C652E6E65740D0A546F3A2067616D652B6263337374356A6B3278696935753771727371616B333375406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2043790D0A446174653A205468752C2033312044656320323032362031343A33353A3331202D303030300D0A4D6573736167652D49443A203C3137393837323737333137372E323939392E313135393039363032333135333031383131373640636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D68727A337636636476733262336D373366627578406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D68727A337636636476733262336D373366627578406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383530323730373939343434363333393133383D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383530323730373939343434363333393133383D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A54686973206D61696C2069732066726F6D20616E20756E6B6E6F776E20616464726573732E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383530323730373939343434363333393133383D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E54686973206D61696C2069732066726F6D20616E20756E6B6E6F776E20616464726573732E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D383530323730373939343434363333393133383D3D2D2D0D0A');
INSERT INTO "mailturns_original" VALUES(9,X'46726F6D3A206469406578616D706C652E6F72670D0A546F3A2067616D652B63676A6673686B366E6C72757066376B3336693365376F37406578616D706C652E6F72670D0A5375626A6563743A2052653A205B546865204D6172636865735D2044690D0A446174653A205468752C2033312044656320323032362031343A33353A3332202D303030300D0A4D6573736167652D49443A203C3137393837323737333235362E323939392E3733363039393938393739363235303639363040636C69656E742E6578616D706C653E0D0A496E2D5265706C792D546F3A203C78622D6D70673379693636716F6B6F696B7A6374356C71406578616D706C652E6F72673E0D0A5265666572656E6365733A203C78622D6D70673379693636716F6B6F696B7A6374356C71406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B0D0A20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353031343337303339353237343030313533323D3D220D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353031343337303339353237343030313533323D3D0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A54686973206D61696C20697320616363657074656420616E64206E6F74207965742066696C65642E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353031343337303339353237343030313533323D3D0D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A3C6469763E54686973206D61696C20697320616363657074656420616E64206E6F74207965742066696C65642E3C2F6469763E0D0A0D0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D353031343337303339353237343030313533323D3D2D2D0D0A');
INSERT INTO "mailturns_outgoingmail" VALUES(1,'1:ana@example.org',NULL,0,1,'sent','welcome',0,'ana@example.org','[The Marches] Ana','Welcome to The Marches, a game of Traveller played by mail. You are Ana, and it is good to have you aboard.

To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.

========================
Ana
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-cg53wrjqr6hcq24tbkf4
','<div class="mail">



<p>Welcome to The Marches, a game of Traveller played by mail. You are Ana, and it is good to have you aboard.</p>

<p>To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.</p>

<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-cg53wrjqr6hcq24tbkf4</p>
</div>
','xb-cg53wrjqr6hcq24tbkf4','<xb-cg53wrjqr6hcq24tbkf4@example.org>','','[]','',0,'','2026-12-31 14:35:16.876339','2026-12-31 14:35:17.839464',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(2,'2:bo@example.org',NULL,0,1,'sent','welcome',0,'bo@example.org','[The Marches] Bo','Welcome to The Marches, a game of Traveller played by mail. You are Bo, and it is good to have you aboard.

To take a turn, press Reply and write what Bo says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.

========================
Bo
Date:  001-1107
Place: Efate
========================

Reply to this mail to write for Bo. For more, send /help.
xb-b6ilaeklgwmkh5tmrcku
','<div class="mail">



<p>Welcome to The Marches, a game of Traveller played by mail. You are Bo, and it is good to have you aboard.</p>

<p>To take a turn, press Reply and write what Bo says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.</p>

<p class="status"><strong>Bo</strong><br>
Date: 001-1107<br>
Place: Efate</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-b6ilaeklgwmkh5tmrcku</p>
</div>
','xb-b6ilaeklgwmkh5tmrcku','<xb-b6ilaeklgwmkh5tmrcku@example.org>','','[]','',0,'','2026-12-31 14:35:17.921299','2026-12-31 14:35:17.940108',NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(3,'3:cy@example.org',NULL,0,1,'sent','welcome',0,'cy@example.org','[The Marches] Cy','Welcome to The Marches, a game of Traveller played by mail. You are Cy, and it is good to have you aboard.

To take a turn, press Reply and write what Cy says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.

========================
Cy
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
xb-hrz3v6cdvs2b3m73fbux
','<div class="mail">



<p>Welcome to The Marches, a game of Traveller played by mail. You are Cy, and it is good to have you aboard.</p>

<p>To take a turn, press Reply and write what Cy says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.</p>

<p class="status"><strong>Cy</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-hrz3v6cdvs2b3m73fbux</p>
</div>
','xb-hrz3v6cdvs2b3m73fbux','<xb-hrz3v6cdvs2b3m73fbux@example.org>','','[]','',0,'','2026-12-31 14:35:18.026556','2026-12-31 14:35:18.038691',NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(4,'4:di@example.org',NULL,0,1,'sent','welcome',0,'di@example.org','[The Marches] Di','Welcome to The Marches, a game of Traveller played by mail. You are Di, and it is good to have you aboard.

To take a turn, press Reply and write what Di says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
xb-mpg3yi66qokoikzct5lq
','<div class="mail">



<p>Welcome to The Marches, a game of Traveller played by mail. You are Di, and it is good to have you aboard.</p>

<p>To take a turn, press Reply and write what Di says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.</p>

<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">xb-mpg3yi66qokoikzct5lq</p>
</div>
','xb-mpg3yi66qokoikzct5lq','<xb-mpg3yi66qokoikzct5lq@example.org>','','[]','',0,'','2026-12-31 14:35:18.097620','2026-12-31 14:35:18.120647',NULL,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(5,'5:ed@example.org',NULL,0,1,'sent','welcome',0,'ed@example.org','[The Marches] Ed','Welcome to The Marches, a game of Traveller played by mail. You are Ed, and it is good to have you aboard.

To take a turn, press Reply and write what Ed says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
xb-sfht6ifycteoylz4mejw
','<div class="mail">



<p>Welcome to The Marches, a game of Traveller played by mail. You are Ed, and it is good to have you aboard.</p>

<p>To take a turn, press Reply and write what Ed says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.</p>

<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">xb-sfht6ifycteoylz4mejw</p>
</div>
','xb-sfht6ifycteoylz4mejw','<xb-sfht6ifycteoylz4mejw@example.org>','','[]','',0,'','2026-12-31 14:35:18.177894','2026-12-31 14:35:18.194050',NULL,NULL,1,5,NULL,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(6,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Ana writes to “Bo”','For the referee only. A reply to this mail reaches no player.

Ana writes to “Bo”:

Come quickly.

Open the site: http://127.0.0.1:8000/c/marches/letters/1/
xb-wa6yd34ebrw5c3jr5mlf
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>Ana writes to “Bo”:</p>

<p>Come quickly.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/letters/1/">Open the site</a></p>
<p class="footer code">xb-wa6yd34ebrw5c3jr5mlf</p>
</div>
','xb-wa6yd34ebrw5c3jr5mlf','<xb-wa6yd34ebrw5c3jr5mlf@example.org>','','[]','',0,'','2026-12-31 14:35:19.555294','2026-12-31 14:35:19.676072',1,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(7,'1:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Ana, turn 1','A reply to this mail goes to the player of Ana.

Ana writes:

I ask about the zeppelin [2D (5, 1) = 6].
(Attached: sketch.txt)

Rolled by Xboat: I ask about the zeppelin: 2D (5, 1) = 6

Also waiting, to answer on the reply page:
- Ana’s player asks: Is it raining?

Open plot threads, for you alone:
- Hale lies.

========================
Ana
Date:  001-1107
Place: Regina
========================

Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer on the reply page: http://127.0.0.1:8000/c/marches/characters/1/reply/
xb-nz4ih5phevtmtrllsqkg
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Ana.</p>


<p class="label">Ana writes:</p>
<p>I ask about the zeppelin [2D (5, 1) = 6].</p>
<p class="footer">(Attached: sketch.txt)</p>

<p class="label">Rolled by Xboat: I ask about the zeppelin: 2D (5, 1) = 6</p>
<p class="label beside">Also waiting, to answer on the reply page:</p>
<ul class="beside"><li>Ana’s player asks: Is it raining?</li></ul>
<p class="label beside">Open plot threads, for you alone:</p>
<ul class="beside"><li>Hale lies.</li></ul>
<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/1/reply/">Answer on the reply page</a></p>
<p class="footer code">xb-nz4ih5phevtmtrllsqkg</p>
</div>
','xb-nz4ih5phevtmtrllsqkg','<xb-nz4ih5phevtmtrllsqkg@example.org>','','[]','',0,'','2026-12-31 14:35:19.655213','2026-12-31 14:35:19.685420',1,NULL,1,1,NULL,NULL,NULL,6);
INSERT INTO "mailturns_outgoingmail" VALUES(8,'1:ana@example.org',NULL,0,1,'sent','receipt',1,'ana@example.org','Re: [The Marches] Ana','Receipt:
Ana’s turn 1 is with the referee: 10 words, “I ask about the zeppelin [2D (5, 1) = 6].”; sketch.txt

I ask about the zeppelin: 2D (5, 1) = 6

Your question is with the referee, and costs no turn: 3 words, “Is it raining?”

Your letter to Bo is with the referee: 2 words, “Come quickly.”

========================
Ana
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-yrzog37bhuiryaafu7tk
','<div class="mail">

<p class="label">Receipt:</p>
<p>Ana’s turn 1 is with the referee: 10 words, “I ask about the zeppelin [2D (5, 1) = 6].”; sketch.txt</p>

<p>I ask about the zeppelin: 2D (5, 1) = 6</p>

<p>Your question is with the referee, and costs no turn: 3 words, “Is it raining?”</p>

<p>Your letter to Bo is with the referee: 2 words, “Come quickly.”</p>
<p class="status"><strong>Ana</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-yrzog37bhuiryaafu7tk</p>
</div>
','xb-yrzog37bhuiryaafu7tk','<xb-yrzog37bhuiryaafu7tk@example.org>','','["Ana\u2019s turn 1 is with the referee: 10 words, \u201cI ask about the zeppelin [2D (5, 1) = 6].\u201d; sketch.txt", "I ask about the zeppelin: 2D (5, 1) = 6", "Your question is with the referee, and costs no turn: 3 words, \u201cIs it raining?\u201d", "Your letter to Bo is with the referee: 2 words, \u201cCome quickly.\u201d"]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <179872771944.2999.10021989568700093231@client.example>',0,'','2026-12-31 14:35:19.663248','2026-12-31 14:35:19.695187',1,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(9,'2:bo@example.org',NULL,0,1,'sent','reply',0,'bo@example.org','Re: [The Marches] Bo','A letter comes.

A letter from Ana:

Come quickly.

========================
Bo
Date:  008-1107 (1 week later)
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-f5jl5u5pe4dg3jpceorr
','<div class="mail">


<p>A letter comes.</p>

<div class="enclosure"><p class="label">A letter from Ana:</p><p>Come quickly.</p></div>


<p class="status"><strong>Bo</strong><br>
Date: 008-1107 (1 week later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-f5jl5u5pe4dg3jpceorr</p>
</div>
','xb-f5jl5u5pe4dg3jpceorr','<xb-f5jl5u5pe4dg3jpceorr@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org>',0,'','2026-12-31 14:35:20.287863','2026-12-31 14:35:20.326133',NULL,NULL,1,2,NULL,NULL,2,2);
INSERT INTO "mailturns_outgoingmail" VALUES(10,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','Ünter the **zeppelin** ☂.

News from Regina:

The port burns.

========================
Ana
Date:  008-1107 (1 week later)
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-k2dipuo55q5atpcsofnn
','<div class="mail">


<p>Ünter the <strong>zeppelin</strong> ☂.</p>

<div class="enclosure"><p class="label">News from Regina:</p><p>The port burns.</p></div>


<p class="status"><strong>Ana</strong><br>
Date: 008-1107 (1 week later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-k2dipuo55q5atpcsofnn</p>
</div>
','xb-k2dipuo55q5atpcsofnn','<xb-k2dipuo55q5atpcsofnn@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <179872771944.2999.10021989568700093231@client.example>',0,'','2026-12-31 14:35:20.776752','2026-12-31 14:35:20.802163',1,NULL,1,1,NULL,NULL,1,1);
INSERT INTO "mailturns_outgoingmail" VALUES(11,'1:ana@example.org',NULL,0,1,'sent','met',0,'ana@example.org','Re: [The Marches] Ana','Notice:
Ana meets Bo. The referee will take it from here.

========================
Ana
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-ccd4xx4s67775m7nom2u
','<div class="mail">

<p class="label">Notice:</p>
<p>Ana meets Bo. The referee will take it from here.</p>
<p class="status"><strong>Ana</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-ccd4xx4s67775m7nom2u</p>
</div>
','xb-ccd4xx4s67775m7nom2u','<xb-ccd4xx4s67775m7nom2u@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-k2dipuo55q5atpcsofnn@example.org>',0,'','2026-12-31 14:35:20.901380','2026-12-31 14:35:20.930134',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(12,'2:bo@example.org',NULL,0,1,'sent','met',0,'bo@example.org','Re: [The Marches] Bo','Notice:
Bo meets Ana. The referee will take it from here.

========================
Bo
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-vunzfmczqa6qewsyeyz3
','<div class="mail">

<p class="label">Notice:</p>
<p>Bo meets Ana. The referee will take it from here.</p>
<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-vunzfmczqa6qewsyeyz3</p>
</div>
','xb-vunzfmczqa6qewsyeyz3','<xb-vunzfmczqa6qewsyeyz3@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-f5jl5u5pe4dg3jpceorr@example.org>',0,'','2026-12-31 14:35:20.912328','2026-12-31 14:35:20.940214',NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(13,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','Half a year passes.

========================
Ana
Date:  148-1107 (5 months later)
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-wytmammhouv73x76ch5j
','<div class="mail">


<p>Half a year passes.</p>




<p class="status"><strong>Ana</strong><br>
Date: 148-1107 (5 months later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-wytmammhouv73x76ch5j</p>
</div>
','xb-wytmammhouv73x76ch5j','<xb-wytmammhouv73x76ch5j@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-k2dipuo55q5atpcsofnn@example.org>',0,'','2026-12-31 14:35:21.293250','2026-12-31 14:35:21.337987',NULL,NULL,1,1,NULL,NULL,7,1);
INSERT INTO "mailturns_outgoingmail" VALUES(14,'1:ana@example.org',NULL,0,1,'sent','correction',0,'ana@example.org','Re: [The Marches] Ana','Correction:
Turn 2 took 6 months, not 5 months.

It was six months.

This is where Ana now stands.

========================
Ana
Date:  176-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-k2ayqruuxkh75ckoa35f
','<div class="mail">

<p class="label">Correction:</p>
<p>Turn 2 took 6 months, not 5 months.</p>

<p>It was six months.</p>

<p>This is where Ana now stands.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-k2ayqruuxkh75ckoa35f</p>
</div>
','xb-k2ayqruuxkh75ckoa35f','<xb-k2ayqruuxkh75ckoa35f@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-wytmammhouv73x76ch5j@example.org>',0,'','2026-12-31 14:35:21.885456','2026-12-31 14:35:21.910400',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(15,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','A quiet year.

========================
Cy
Date:  001-1108 (1 year later)
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
xb-xrn4w4qemjxjqn2ppaa2
','<div class="mail">


<p>A quiet year.</p>




<p class="status"><strong>Cy</strong><br>
Date: 001-1108 (1 year later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-xrn4w4qemjxjqn2ppaa2</p>
</div>
','xb-xrn4w4qemjxjqn2ppaa2','<xb-xrn4w4qemjxjqn2ppaa2@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org>',0,'','2026-12-31 14:35:22.257218','2026-12-31 14:35:22.290378',NULL,NULL,1,3,NULL,NULL,3,3);
INSERT INTO "mailturns_outgoingmail" VALUES(16,'1:ana@example.org',NULL,0,1,'sent','met',0,'ana@example.org','Re: [The Marches] Ana','Notice:
Ana meets Cy, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.

========================
Ana
Date:  176-1107
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-5vslkero6h2abynrrimd
','<div class="mail">

<p class="label">Notice:</p>
<p>Ana meets Cy, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-5vslkero6h2abynrrimd</p>
</div>
','xb-5vslkero6h2abynrrimd','<xb-5vslkero6h2abynrrimd@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-wytmammhouv73x76ch5j@example.org>',0,'','2026-12-31 14:35:22.400281','2026-12-31 14:35:22.451116',NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(17,'3:cy@example.org',NULL,0,1,'sent','met',0,'cy@example.org','Re: [The Marches] Cy','Notice:
Cy meets Ana, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.

========================
Cy
Date:  001-1108
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
xb-ifili7rhtf7e6o4bkcns
','<div class="mail">

<p class="label">Notice:</p>
<p>Cy meets Ana, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.</p>
<p class="status"><strong>Cy</strong><br>
Date: 001-1108<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-ifili7rhtf7e6o4bkcns</p>
</div>
','xb-ifili7rhtf7e6o4bkcns','<xb-ifili7rhtf7e6o4bkcns@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org> <xb-xrn4w4qemjxjqn2ppaa2@example.org>',0,'','2026-12-31 14:35:22.411133','2026-12-31 14:35:22.462038',NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(18,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','You talk.

========================
Ana
Date:  176-1107 01:00 (1 hour later)
Place: Regina
With:  Cy
========================

Reply to this mail to write for Ana. For more, send /help.
xb-oaxg4wq4xpblg6ktoi35
','<div class="mail">


<p>You talk.</p>




<p class="status"><strong>Ana</strong><br>
Date: 176-1107 01:00 (1 hour later)<br>
Place: Regina<br>
With: Cy</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-oaxg4wq4xpblg6ktoi35</p>
</div>
','xb-oaxg4wq4xpblg6ktoi35','<xb-oaxg4wq4xpblg6ktoi35@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-wytmammhouv73x76ch5j@example.org>',0,'','2026-12-31 14:35:22.828802','2026-12-31 14:35:22.918022',NULL,NULL,1,1,NULL,NULL,8,1);
INSERT INTO "mailturns_outgoingmail" VALUES(19,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','You talk.

For Cy alone:

She is lying.

========================
Cy
Date:  001-1108 01:00 (1 hour later)
Place: Regina
With:  Ana
========================

Reply to this mail to write for Cy. For more, send /help.
xb-7voweg4ycwy6u673jlxh
','<div class="mail">


<p>You talk.</p>
<div class="enclosure"><p class="label">For Cy alone:</p><p>She is lying.</p></div>



<p class="status"><strong>Cy</strong><br>
Date: 001-1108 01:00 (1 hour later)<br>
Place: Regina<br>
With: Ana</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-7voweg4ycwy6u673jlxh</p>
</div>
','xb-7voweg4ycwy6u673jlxh','<xb-7voweg4ycwy6u673jlxh@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org> <xb-xrn4w4qemjxjqn2ppaa2@example.org>',0,'','2026-12-31 14:35:22.867536','2026-12-31 14:35:22.926134',NULL,NULL,1,3,NULL,NULL,9,3);
INSERT INTO "mailturns_outgoingmail" VALUES(20,'2:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Bo, turn 2','A reply to this mail goes to the player of Bo.

Bo writes:

I look for Cy.

Also waiting, to answer on the reply page:
- Bo asks to meet “Cy”.

Events on this world, secret until you write /tell and their first words:
- Happened 7 months 1 day ago for Bo. The port burns.

========================
Bo
Date:  008-1107
Place: Regina
========================

Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer on the reply page: http://127.0.0.1:8000/c/marches/characters/2/reply/
xb-36gzfxt3l4jzw5agyz5s
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Bo.</p>


<p class="label">Bo writes:</p>
<p>I look for Cy.</p>



<p class="label beside">Also waiting, to answer on the reply page:</p>
<ul class="beside"><li>Bo asks to meet “Cy”.</li></ul>
<p class="label beside">Events on this world, secret until you write /tell and their first words:</p>
<ul class="beside"><li>Happened 7 months 1 day ago for Bo. The port burns.</li></ul>
<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/2/reply/">Answer on the reply page</a></p>
<p class="footer code">xb-36gzfxt3l4jzw5agyz5s</p>
</div>
','xb-36gzfxt3l4jzw5agyz5s','<xb-36gzfxt3l4jzw5agyz5s@example.org>','','[]','',0,'','2026-12-31 14:35:23.090273','2026-12-31 14:35:23.101820',2,NULL,1,2,NULL,NULL,NULL,7);
INSERT INTO "mailturns_outgoingmail" VALUES(21,'2:bo@example.org',NULL,0,1,'sent','receipt',1,'bo@example.org','Re: [The Marches] Bo','Receipt:
Bo’s turn 2 is with the referee: 4 words, “I look for Cy.”

Your wish to meet Cy is with the referee.

========================
Bo
Date:  008-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-oxbt3cjqg35zjoo42po2
','<div class="mail">

<p class="label">Receipt:</p>
<p>Bo’s turn 2 is with the referee: 4 words, “I look for Cy.”</p>

<p>Your wish to meet Cy is with the referee.</p>
<p class="status"><strong>Bo</strong><br>
Date: 008-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-oxbt3cjqg35zjoo42po2</p>
</div>
','xb-oxbt3cjqg35zjoo42po2','<xb-oxbt3cjqg35zjoo42po2@example.org>','','["Bo\u2019s turn 2 is with the referee: 4 words, \u201cI look for Cy.\u201d", "Your wish to meet Cy is with the referee."]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-f5jl5u5pe4dg3jpceorr@example.org> <179872772300.2999.989278679170985945@client.example>',0,'','2026-12-31 14:35:23.093386','2026-12-31 14:35:23.111273',2,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(22,'2:bo@example.org',NULL,0,1,'sent','reply',0,'bo@example.org','Re: [The Marches] Bo','The result is 8.

He is not in.

========================
Bo
Date:  009-1107 (1 day later)
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-zx27vsusgy72snqvbuwq
','<div class="mail">


<p>The result is 8.</p>
<p>He is not in.</p>




<p class="status"><strong>Bo</strong><br>
Date: 009-1107 (1 day later)<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-zx27vsusgy72snqvbuwq</p>
</div>
','xb-zx27vsusgy72snqvbuwq','<xb-zx27vsusgy72snqvbuwq@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-f5jl5u5pe4dg3jpceorr@example.org> <179872772300.2999.989278679170985945@client.example>',0,'','2026-12-31 14:35:23.357316','2026-12-31 14:35:23.422230',2,NULL,1,2,NULL,NULL,6,2);
INSERT INTO "mailturns_outgoingmail" VALUES(23,':referee@example.org',NULL,0,1,'sent','notice',0,'referee@example.org','[The Marches] Sent: Bo','For the referee only. A reply to this mail reaches no player.

Your reply to Bo is sent.

Bo is now at Regina on 009-1107.

Time passed: 1 day.

The story sent: 8 words, “The result is 8. He is not in.”

Roll dice: 2D+1 (6, 1) = 8

Events on this world, secret until you write /tell and their first words:
- Happened 7 months 2 days ago for Bo. The port burns.

Open the site: http://127.0.0.1:8000/c/marches/characters/2/
xb-szdap7que3jjbuwx6lvb
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>Your reply to Bo is sent.</p>

<p>Bo is now at Regina on 009-1107.</p>

<p>Time passed: 1 day.</p>

<p>The story sent: 8 words, “The result is 8. He is not in.”</p>

<p>Roll dice: 2D+1 (6, 1) = 8</p>

<p>Events on this world, secret until you write /tell and their first words:<br>- Happened 7 months 2 days ago for Bo. The port burns.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/2/">Open the site</a></p>
<p class="footer code">xb-szdap7que3jjbuwx6lvb</p>
</div>
','xb-szdap7que3jjbuwx6lvb','<xb-szdap7que3jjbuwx6lvb@example.org>','','[]','<179872772314.2999.3926890939364458038@client.example>',0,'','2026-12-31 14:35:23.393041','2026-12-31 14:35:23.434130',3,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(24,'2:bo@example.org',NULL,0,1,'sent','offer',0,'bo@example.org','Re: [The Marches] Bo','Notice:
The referee offers Bo a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-lk6o7wjqpf2sxrtd4cqj
','<div class="mail">

<p class="label">Notice:</p>
<p>The referee offers Bo a meeting with another traveller.</p>

<p>It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.</p>
<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-lk6o7wjqpf2sxrtd4cqj</p>
</div>
','xb-lk6o7wjqpf2sxrtd4cqj','<xb-lk6o7wjqpf2sxrtd4cqj@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-zx27vsusgy72snqvbuwq@example.org>',0,'','2026-12-31 14:35:23.468921','2026-12-31 14:35:23.502158',NULL,NULL,1,2,NULL,1,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(25,'4:di@example.org',NULL,0,1,'sent','offer',0,'di@example.org','Re: [The Marches] Di','Notice:
The referee offers Di a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
xb-3hxav65rlujbk45lu7yp
','<div class="mail">

<p class="label">Notice:</p>
<p>The referee offers Di a meeting with another traveller.</p>

<p>It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">xb-3hxav65rlujbk45lu7yp</p>
</div>
','xb-3hxav65rlujbk45lu7yp','<xb-3hxav65rlujbk45lu7yp@example.org>','','[]','<xb-mpg3yi66qokoikzct5lq@example.org>',0,'','2026-12-31 14:35:23.480044','2026-12-31 14:35:23.514049',NULL,NULL,1,4,NULL,2,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(26,'1:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Ana & Cy, turn 4','A reply to this mail goes to the players of Ana & Cy.

Ana writes:

I jump the fence.
/fall 1

Ana. Health: 10 of 10 life points, unhurt. Cash: Cr9,999,999,999.99.

Also waiting, to answer on the reply page:
- Ana’s player asks: Is it raining?

Events on this world, secret until you write /tell and their first words:
- Happened 1 year 1 hour ago for Ana and Cy. The port burns.

Open plot threads, for you alone:
- Hale: owes Cy a favour
- Hale lies.

Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer on the reply page: http://127.0.0.1:8000/c/marches/characters/1/reply/
xb-ftjfrcez5ja5jot4ycz2
','<div class="mail">
<p class="banner">A reply to this mail goes to the players of Ana &amp; Cy.</p>


<p class="label">Ana writes:</p>
<p>I jump the fence.<br>/fall 1</p>



<p class="beside"><strong>Ana.</strong> Health: 10 of 10 life points, unhurt. Cash: Cr9,999,999,999.99.</p>
<p class="label beside">Also waiting, to answer on the reply page:</p>
<ul class="beside"><li>Ana’s player asks: Is it raining?</li></ul>
<p class="label beside">Events on this world, secret until you write /tell and their first words:</p>
<ul class="beside"><li>Happened 1 year 1 hour ago for Ana and Cy. The port burns.</li></ul>
<p class="label beside">Open plot threads, for you alone:</p>
<ul class="beside"><li>Hale: owes Cy a favour</li><li>Hale lies.</li></ul>

<p class="footer">Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/1/reply/">Answer on the reply page</a></p>
<p class="footer code">xb-ftjfrcez5ja5jot4ycz2</p>
</div>
','xb-ftjfrcez5ja5jot4ycz2','<xb-ftjfrcez5ja5jot4ycz2@example.org>','','[]','',0,'','2026-12-31 14:35:26.623097','2026-12-31 14:35:26.632142',4,NULL,1,1,NULL,NULL,NULL,8);
INSERT INTO "mailturns_outgoingmail" VALUES(27,'1:ana@example.org',NULL,0,1,'sent','receipt',1,'ana@example.org','Re: [The Marches] Ana','Receipt:
Ana’s turn 4 is with the referee: 6 words, “I jump the fence. /fall 1”

/fall is with the referee, who will work it out.

========================
Ana
Date:  176-1107 01:00
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-ioycwtl2shiyo3peb2hc
','<div class="mail">

<p class="label">Receipt:</p>
<p>Ana’s turn 4 is with the referee: 6 words, “I jump the fence. /fall 1”</p>

<p>/fall is with the referee, who will work it out.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107 01:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-ioycwtl2shiyo3peb2hc</p>
</div>
','xb-ioycwtl2shiyo3peb2hc','<xb-ioycwtl2shiyo3peb2hc@example.org>','','["Ana\u2019s turn 4 is with the referee: 6 words, \u201cI jump the fence. /fall 1\u201d", "/fall is with the referee, who will work it out."]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-oaxg4wq4xpblg6ktoi35@example.org> <179872772658.2999.14340549058500862925@client.example>',0,'','2026-12-31 14:35:26.624865','2026-12-31 14:35:26.637997',4,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(28,'1:ana@example.org',NULL,0,1,'sent','reply',0,'ana@example.org','Re: [The Marches] Ana','The ship is yours.

For Ana alone:

Ana has 9 years left: Deliver the orchid.

Ana takes command of the Tern, a Free Trader of 200 tons.

Ana looks over the market at Regina.

Ana falls 1 metre, and is lightly hurt.

========================
Ana
Date:  176-1107 02:00 (1 hour later)
Place: Regina
With:  Cy
Due:   Deliver the orchid: 9 years left (176-1116 01:00)
Health: 9 of 10 life points, lightly hurt
Cash:  Cr9,999,999,999.99
Ship:  Tern: fuel 30 of 30 tons, hold 0 of 88 tons
The sheet now follows Fast Traveller. Endurance is now 2. Pilot is now 2. Gained a cargo hook and a cup. Earned Cr9,999,999,999.99 (a windfall). Now has the ship Tern. Hired an engineer, a steward and a medic. The mortgage is now 240 payments of Cr154,500. Lost 1 life point.
========================

Reply to this mail to write for Ana. For more, send /help.
xb-x7gwh3aoeohj24l25bps
','<div class="mail">


<p>The ship is yours.</p>
<div class="enclosure"><p class="label">For Ana alone:</p><p>Ana has 9 years left: Deliver the orchid.</p>
<p>Ana takes command of the Tern, a Free Trader of 200 tons.</p>
<p>Ana looks over the market at Regina.</p>
<p>Ana falls 1 metre, and is lightly hurt.</p></div>



<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00 (1 hour later)<br>
Place: Regina<br>
With: Cy<br>
Due: Deliver the orchid: 9 years left (176-1116 01:00)<br>
Health: 9 of 10 life points, lightly hurt<br>
Cash: Cr9,999,999,999.99<br>
Ship: Tern: fuel 30 of 30 tons, hold 0 of 88 tons<br>
<em>The sheet now follows Fast Traveller. Endurance is now 2. Pilot is now 2. Gained a cargo hook and a cup. Earned Cr9,999,999,999.99 (a windfall). Now has the ship Tern. Hired an engineer, a steward and a medic. The mortgage is now 240 payments of Cr154,500. Lost 1 life point.</em></p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-x7gwh3aoeohj24l25bps</p>
</div>
','xb-x7gwh3aoeohj24l25bps','<xb-x7gwh3aoeohj24l25bps@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-oaxg4wq4xpblg6ktoi35@example.org> <179872772658.2999.14340549058500862925@client.example>',0,'','2026-12-31 14:35:28.299526','2026-12-31 14:35:28.396764',4,NULL,1,1,NULL,NULL,10,1);
INSERT INTO "mailturns_outgoingmail" VALUES(29,'3:cy@example.org',NULL,0,1,'sent','reply',0,'cy@example.org','Re: [The Marches] Cy','The ship is yours.

========================
Cy
Date:  001-1108 02:00 (1 hour later)
Place: Regina
With:  Ana
========================

Reply to this mail to write for Cy. For more, send /help.
xb-k7hjmj7mirrhoeuwnc3b
','<div class="mail">


<p>The ship is yours.</p>




<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00 (1 hour later)<br>
Place: Regina<br>
With: Ana</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-k7hjmj7mirrhoeuwnc3b</p>
</div>
','xb-k7hjmj7mirrhoeuwnc3b','<xb-k7hjmj7mirrhoeuwnc3b@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org> <xb-7voweg4ycwy6u673jlxh@example.org>',0,'','2026-12-31 14:35:28.347614','2026-12-31 14:35:28.409094',NULL,NULL,1,3,NULL,NULL,11,3);
INSERT INTO "mailturns_outgoingmail" VALUES(30,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] Ana writes to “Cy”','For the referee only. A reply to this mail reaches no player.

Ana writes to “Cy”:

Mind the step.

Open the site: http://127.0.0.1:8000/c/marches/letters/2/
xb-jcjd4v2rxjkgjxg7unaz
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>Ana writes to “Cy”:</p>

<p>Mind the step.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/letters/2/">Open the site</a></p>
<p class="footer code">xb-jcjd4v2rxjkgjxg7unaz</p>
</div>
','xb-jcjd4v2rxjkgjxg7unaz','<xb-jcjd4v2rxjkgjxg7unaz@example.org>','','[]','',0,'','2026-12-31 14:35:29.327171','2026-12-31 14:35:29.382070',5,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(31,'1:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Ana & Cy, turn 5','A reply to this mail goes to the players of Ana & Cy.

Ana writes:

I climb the gantry.
/fall 3

Ana. Health: 8 of 10 life points, lightly hurt. Cash: Cr9,999,999,999.99. Due: Deliver the orchid: 9 years left (176-1116 01:00).

Deadlines, for you alone:
- Ana · Tea: 20 minutes left (176-1107 02:20, every 40 minutes, 2 more times)

Also waiting, to answer on the reply page:
- Ana’s player asks: Is it raining?

Events on this world, secret until you write /tell and their first words:
- Happened 1 year 2 hours ago for Ana and Cy. The port burns.

Open plot threads, for you alone:
- Hale: owes Ana a favour
- Hale: owes Cy a favour
- Hale lies.

Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer on the reply page: http://127.0.0.1:8000/c/marches/characters/1/reply/
xb-ofw7uku34uj52gvk7of7
','<div class="mail">
<p class="banner">A reply to this mail goes to the players of Ana &amp; Cy.</p>


<p class="label">Ana writes:</p>
<p>I climb the gantry.<br>/fall 3</p>



<p class="beside"><strong>Ana.</strong> Health: 8 of 10 life points, lightly hurt. Cash: Cr9,999,999,999.99. Due: Deliver the orchid: 9 years left (176-1116 01:00).</p>
<p class="label beside">Deadlines, for you alone:</p>
<ul class="beside"><li>Ana · Tea: 20 minutes left (176-1107 02:20, every 40 minutes, 2 more times)</li></ul>
<p class="label beside">Also waiting, to answer on the reply page:</p>
<ul class="beside"><li>Ana’s player asks: Is it raining?</li></ul>
<p class="label beside">Events on this world, secret until you write /tell and their first words:</p>
<ul class="beside"><li>Happened 1 year 2 hours ago for Ana and Cy. The port burns.</li></ul>
<p class="label beside">Open plot threads, for you alone:</p>
<ul class="beside"><li>Hale: owes Ana a favour</li><li>Hale: owes Cy a favour</li><li>Hale lies.</li></ul>

<p class="footer">Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/1/reply/">Answer on the reply page</a></p>
<p class="footer code">xb-ofw7uku34uj52gvk7of7</p>
</div>
','xb-ofw7uku34uj52gvk7of7','<xb-ofw7uku34uj52gvk7of7@example.org>','','[]','',0,'','2026-12-31 14:35:29.353363','2026-12-31 14:35:29.391085',5,NULL,1,1,NULL,NULL,NULL,9);
INSERT INTO "mailturns_outgoingmail" VALUES(32,'1:ana@example.org',NULL,0,1,'sent','receipt',1,'ana@example.org','Re: [The Marches] Ana','Receipt:
Ana’s turn 5 is with the referee: 6 words, “I climb the gantry. /fall 3”

/fall is with the referee, who will work it out.

Your letter to Cy is with the referee: 3 words, “Mind the step.”

========================
Ana
Date:  176-1107 02:00
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-qz2rzspkbyci7zhvl6df
','<div class="mail">

<p class="label">Receipt:</p>
<p>Ana’s turn 5 is with the referee: 6 words, “I climb the gantry. /fall 3”</p>

<p>/fall is with the referee, who will work it out.</p>

<p>Your letter to Cy is with the referee: 3 words, “Mind the step.”</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-qz2rzspkbyci7zhvl6df</p>
</div>
','xb-qz2rzspkbyci7zhvl6df','<xb-qz2rzspkbyci7zhvl6df@example.org>','','["Ana\u2019s turn 5 is with the referee: 6 words, \u201cI climb the gantry. /fall 3\u201d", "/fall is with the referee, who will work it out.", "Your letter to Cy is with the referee: 3 words, \u201cMind the step.\u201d"]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-x7gwh3aoeohj24l25bps@example.org> <179872772930.2999.4258557715140484756@client.example>',0,'','2026-12-31 14:35:29.359636','2026-12-31 14:35:29.397312',5,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(33,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] fay@example.org applies to join','For the referee only. A reply to this mail reaches no player.

fay@example.org applies to join:

A retired scout, please.

Open the site: http://127.0.0.1:8000/c/marches/joining/1/
xb-wsoabymzq7d72erdbouu
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>fay@example.org applies to join:</p>

<p>A retired scout, please.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/joining/1/">Open the site</a></p>
<p class="footer code">xb-wsoabymzq7d72erdbouu</p>
</div>
','xb-wsoabymzq7d72erdbouu','<xb-wsoabymzq7d72erdbouu@example.org>','','[]','',0,'','2026-12-31 14:35:29.501161','2026-12-31 14:35:29.519956',6,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(34,':fay@example.org',NULL,0,1,'sent','application',1,'fay@example.org','[The Marches] Your application','Your application to The Marches is with the referee.

The referee needs a character and a place to muster out. Send one of your own, with what they did each year, or just describe the kind that you would like. If you wish, put any of these on a line of its own:

/name NAME – your character’s name
/at PLACE – where they muster out
/generate 3 – roll up three characters to choose from; add career=Scouts, say, or gun=Rifle, blade=Cutlass or vehicle=ATV, or for another species dice=Str 2D+1
/fast-character or /gurps-character – build one in that system; alone, it tells you what it needs
/pick NUMBER – take that character
/decline NUMBER – turn one down, and the referee will try again
/withdraw – end your application
/erase – end it, and have your address and mails erased

Reply to this mail to add to your application. For more, send /help.
xb-zifzqsyxobgb4y6qqugf
','<div class="mail">


<p>Your application to The Marches is with the referee.</p>

<p>The referee needs a character and a place to muster out. Send one of your own, with what they did each year, or just describe the kind that you would like. If you wish, put any of these on a line of its own:</p>

<p><strong>/name NAME</strong> – your character’s name<br><strong>/at PLACE</strong> – where they muster out<br><strong>/generate 3</strong> – roll up three characters to choose from; add career=Scouts, say, or gun=Rifle, blade=Cutlass or vehicle=ATV, or for another species dice=Str 2D+1<br><strong>/fast-character or /gurps-character</strong> – build one in that system; alone, it tells you what it needs<br><strong>/pick NUMBER</strong> – take that character<br><strong>/decline NUMBER</strong> – turn one down, and the referee will try again<br><strong>/withdraw</strong> – end your application<br><strong>/erase</strong> – end it, and have your address and mails erased<br></p>

<p class="footer">Reply to this mail to add to your application. For more, send /help.</p>

<p class="footer code">xb-zifzqsyxobgb4y6qqugf</p>
</div>
','xb-zifzqsyxobgb4y6qqugf','<xb-zifzqsyxobgb4y6qqugf@example.org>','','[]','',0,'','2026-12-31 14:35:29.508006','2026-12-31 14:35:29.546222',6,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(35,':fay@example.org',NULL,0,1,'sent','application',0,'fay@example.org','Re: [The Marches] Your application','From the referee:

Will this do?

Reply to this mail to add to your application. For more, send /help.
xb-5mdaayynbsdwixy6etya
','<div class="mail">


<p>From the referee:</p><p>Will this do?</p>



<p class="footer">Reply to this mail to add to your application. For more, send /help.</p>

<p class="footer code">xb-5mdaayynbsdwixy6etya</p>
</div>
','xb-5mdaayynbsdwixy6etya','<xb-5mdaayynbsdwixy6etya@example.org>','','[]','<xb-zifzqsyxobgb4y6qqugf@example.org>',0,'','2026-12-31 14:35:29.824888','2026-12-31 14:35:29.838060',NULL,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(36,'1:ana@example.net',NULL,0,1,'sent','address_code',1,'ana@example.net','[The Marches] Is this your address?','A player in The Marches, a game of Traveller by mail, has added this address as one that they write from.

If that was you, type this code on your Preferences page: 8287-9d4b-2ff6

If it was not, you need do nothing. The game''s mail will not come here.

xb-hzgzgfz34ud73uppcnlb
','<div class="mail">


<p>A player in The Marches, a game of Traveller by mail, has added this address as one that they write from.</p>

<p>If that was you, type this code on your Preferences page: 8287-9d4b-2ff6</p>

<p>If it was not, you need do nothing. The game&#x27;s mail will not come here.</p>



<p class="footer code">xb-hzgzgfz34ud73uppcnlb</p>
</div>
','xb-hzgzgfz34ud73uppcnlb','<xb-hzgzgfz34ud73uppcnlb@example.org>','','[]','',0,'','2026-12-31 14:35:30.131167','2026-12-31 14:35:30.140135',NULL,NULL,1,1,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(37,':ana@example.org',NULL,0,1,'sent','signin',0,'ana@example.org','Sign in to Xboat','Someone asked to sign in to Xboat with this address. The link below works once, within an hour.

If it was not you, there is nothing to do.

Sign in: http://127.0.0.1:8000/signin/9tJ8pb_BkHegWI9yoYuJDI9dCbcsb67Z/
xb-ypbs5reuc467qt6gynwx
','<div class="mail">


<p>Someone asked to sign in to Xboat with this address. The link below works once, within an hour.</p>

<p>If it was not you, there is nothing to do.</p>


<p class="label"><a href="http://127.0.0.1:8000/signin/9tJ8pb_BkHegWI9yoYuJDI9dCbcsb67Z/">Sign in</a></p>
<p class="footer code">xb-ypbs5reuc467qt6gynwx</p>
</div>
','xb-ypbs5reuc467qt6gynwx','<xb-ypbs5reuc467qt6gynwx@example.org>','','[]','',0,'','2026-12-31 14:35:30.184408','2026-12-31 14:35:30.193417',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(38,'2:bo@example.org',NULL,0,1,'practice','nudge',1,'bo@example.org','Re: [The Marches] Bo','Reminder:
It is Bo’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Where the story stands:

The result is 8.

He is not in.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-7hwbo2iqqns73tkojvgf
','<div class="mail">

<p class="label">Reminder:</p>

<p>It is Bo’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<div class="enclosure"><p class="label">Where the story stands:</p><p>The result is 8.</p>
<p>He is not in.</p></div>

<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-7hwbo2iqqns73tkojvgf</p>
</div>
','xb-7hwbo2iqqns73tkojvgf','<xb-7hwbo2iqqns73tkojvgf@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-zx27vsusgy72snqvbuwq@example.org>',0,'','2026-12-31 14:35:30.360591','2026-12-31 14:35:30.368724',NULL,NULL,1,2,1,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(39,'3:cy@example.org',NULL,0,1,'practice','nudge',1,'cy@example.org','Re: [The Marches] Cy','Reminder:
It is Cy’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Where the story stands:

The ship is yours.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Cy
Date:  001-1108 02:00
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
xb-ufyqrvyp3d2ooaphf24q
','<div class="mail">

<p class="label">Reminder:</p>

<p>It is Cy’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<div class="enclosure"><p class="label">Where the story stands:</p><p>The ship is yours.</p></div>

<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-ufyqrvyp3d2ooaphf24q</p>
</div>
','xb-ufyqrvyp3d2ooaphf24q','<xb-ufyqrvyp3d2ooaphf24q@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org> <xb-k7hjmj7mirrhoeuwnc3b@example.org>',0,'','2026-12-31 14:35:30.407292','2026-12-31 14:35:30.418065',NULL,NULL,1,3,2,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(40,'4:di@example.org',NULL,0,1,'practice','nudge',1,'di@example.org','Re: [The Marches] Di','Reminder:
It is Di’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Your story has not begun. Press Reply, and write what Di says and does.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
xb-xgmluuodxdkixln2m35g
','<div class="mail">

<p class="label">Reminder:</p>

<p>It is Di’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<p>Your story has not begun. Press Reply, and write what Di says and does.</p>
<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">xb-xgmluuodxdkixln2m35g</p>
</div>
','xb-xgmluuodxdkixln2m35g','<xb-xgmluuodxdkixln2m35g@example.org>','','[]','<xb-mpg3yi66qokoikzct5lq@example.org>',0,'','2026-12-31 14:35:30.468567','2026-12-31 14:35:30.474614',NULL,NULL,1,4,3,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(41,'5:ed@example.org',NULL,0,1,'practice','nudge',1,'ed@example.org','Re: [The Marches] Ed','Reminder:
It is Ed’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.

Where the story stands:

So you did.

To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
xb-av7gb2bowhowgecbtdwv
','<div class="mail">

<p class="label">Reminder:</p>

<p>It is Ed’s move, whenever you are ready. There is no deadline, and this is the only reminder for this turn.</p>
<div class="enclosure"><p class="label">Where the story stands:</p><p>So you did.</p></div>

<p class="footer">To have no reminders, reply with “/nudges off”. If you are busy for a while, reply with “/away”.</p>

<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">xb-av7gb2bowhowgecbtdwv</p>
</div>
','xb-av7gb2bowhowgecbtdwv','<xb-av7gb2bowhowgecbtdwv@example.org>','','[]','<xb-sfht6ifycteoylz4mejw@example.org>',0,'','2026-12-31 14:35:30.511045','2026-12-31 14:35:30.515567',NULL,NULL,1,5,4,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(42,'4:referee@example.org',NULL,0,1,'sent','copy',0,'referee@example.org','[The Marches] Referee: Di, turn 1','A reply to this mail goes to the player of Di.

Di writes:

I write from the mailbox.

Deadlines, for you alone:
- Deliver the orchid: 2 years left (001-1109)

Open plot threads, for you alone:
- Hale: owes Ana a favour

========================
Di
Date:  001-1107
Place: Haven
Health: -2 of 5 life points, unconscious; 1 serious wound in all
Cash:  -Cr500
========================

Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.
Answer on the reply page: http://127.0.0.1:8000/c/marches/characters/4/reply/
xb-aufeaspwtwu4d7dsqxzz
','<div class="mail">
<p class="banner">A reply to this mail goes to the player of Di.</p>


<p class="label">Di writes:</p>
<p>I write from the mailbox.</p>



<p class="label beside">Deadlines, for you alone:</p>
<ul class="beside"><li>Deliver the orchid: 2 years left (001-1109)</li></ul>
<p class="label beside">Open plot threads, for you alone:</p>
<ul class="beside"><li>Hale: owes Ana a favour</li></ul>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven<br>
Health: -2 of 5 life points, unconscious; 1 serious wound in all<br>
Cash: -Cr500</p>
<p class="footer">Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private.</p>
<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/4/reply/">Answer on the reply page</a></p>
<p class="footer code">xb-aufeaspwtwu4d7dsqxzz</p>
</div>
','xb-aufeaspwtwu4d7dsqxzz','<xb-aufeaspwtwu4d7dsqxzz@example.org>','','[]','',0,'','2026-12-31 14:35:30.630710','2026-12-31 14:35:30.641221',7,NULL,1,4,NULL,NULL,NULL,12);
INSERT INTO "mailturns_outgoingmail" VALUES(43,'4:di@example.org',NULL,0,1,'sent','receipt',1,'di@example.org','Re: [The Marches] Di','Receipt:
Di’s turn 1 is with the referee: 5 words, “I write from the mailbox.”

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
xb-esmw6ku432q6iey6avvh
','<div class="mail">

<p class="label">Receipt:</p>
<p>Di’s turn 1 is with the referee: 5 words, “I write from the mailbox.”</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">xb-esmw6ku432q6iey6avvh</p>
</div>
','xb-esmw6ku432q6iey6avvh','<xb-esmw6ku432q6iey6avvh@example.org>','','["Di\u2019s turn 1 is with the referee: 5 words, \u201cI write from the mailbox.\u201d"]','<xb-mpg3yi66qokoikzct5lq@example.org> <179872773051.2999.4515975021997277399@client.example>',0,'','2026-12-31 14:35:30.632182','2026-12-31 14:35:30.647998',7,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(44,':referee@example.org',NULL,0,1,'sent','notice',1,'referee@example.org','[The Marches] A mail from cy@example.net is held','For the referee only. A reply to this mail reaches no player.

A mail from cy@example.net is held. It was sent to the reply address for Cy, but not from cy@example.org.

Open the site: http://127.0.0.1:8000/c/marches/mail/
xb-thfylrqbbx4nnfccbabg
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>A mail from cy@example.net is held. It was sent to the reply address for Cy, but not from cy@example.org.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/mail/">Open the site</a></p>
<p class="footer code">xb-thfylrqbbx4nnfccbabg</p>
</div>
','xb-thfylrqbbx4nnfccbabg','<xb-thfylrqbbx4nnfccbabg@example.org>','','[]','',0,'','2026-12-31 14:35:31.805249','2026-12-31 14:35:31.830128',8,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(45,'7:hal@example.org','2026-12-31 14:35:32.428814',0,0,'queued','message',0,'hal@example.org','[The Marches] Hal','To all players, from the referee:

This announcement has yet to leave.

========================
Hal
Date:  001-1107
Place: Efate
========================

Reply to this mail to write for Hal. For more, send /help.
xb-dip7w3uculwdqo4i5sok
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Hal</strong><br>
Date: 001-1107<br>
Place: Efate</p>
<p class="footer">Reply to this mail to write for Hal. For more, send /help.</p>

<p class="footer code">xb-dip7w3uculwdqo4i5sok</p>
</div>
','xb-dip7w3uculwdqo4i5sok','<xb-dip7w3uculwdqo4i5sok@example.org>','','[]','',0,'','2026-12-31 14:35:32.428902',NULL,NULL,NULL,1,7,NULL,NULL,NULL,11);
INSERT INTO "mailturns_outgoingmail" VALUES(46,'6:gus@example.org','2026-12-31 14:35:32.437103',0,0,'queued','message',0,'gus@example.org','[The Marches] Gus','To all players, from the referee:

This announcement has yet to leave.

========================
Gus
Date:  001-1107
Place: Efate
========================

Reply to this mail to write for Gus. For more, send /help.
xb-pcs54g62fpgpiyr7mc72
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Gus</strong><br>
Date: 001-1107<br>
Place: Efate</p>
<p class="footer">Reply to this mail to write for Gus. For more, send /help.</p>

<p class="footer code">xb-pcs54g62fpgpiyr7mc72</p>
</div>
','xb-pcs54g62fpgpiyr7mc72','<xb-pcs54g62fpgpiyr7mc72@example.org>','','[]','',0,'','2026-12-31 14:35:32.437199',NULL,NULL,NULL,1,6,NULL,NULL,NULL,10);
INSERT INTO "mailturns_outgoingmail" VALUES(47,'5:ed@example.org','2026-12-31 14:35:32.452104',0,0,'queued','message',0,'ed@example.org','Re: [The Marches] Ed','To all players, from the referee:

This announcement has yet to leave.

========================
Ed
Date:  001-1107
Place: Regina
========================

Reply to this mail to write for Ed. For more, send /help.
xb-hidyywkdr22ljk4znzkd
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Ed</strong><br>
Date: 001-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ed. For more, send /help.</p>

<p class="footer code">xb-hidyywkdr22ljk4znzkd</p>
</div>
','xb-hidyywkdr22ljk4znzkd','<xb-hidyywkdr22ljk4znzkd@example.org>','','[]','<xb-sfht6ifycteoylz4mejw@example.org>',0,'','2026-12-31 14:35:32.452231',NULL,NULL,NULL,1,5,NULL,NULL,NULL,5);
INSERT INTO "mailturns_outgoingmail" VALUES(48,'4:di@example.org','2026-12-31 14:35:32.460646',0,0,'queued','message',0,'di@example.org','Re: [The Marches] Di','To all players, from the referee:

This announcement has yet to leave.

========================
Di
Date:  001-1107
Place: Haven
========================

Reply to this mail to write for Di. For more, send /help.
xb-sylid3pdodcy4igs5cvs
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Di</strong><br>
Date: 001-1107<br>
Place: Haven</p>
<p class="footer">Reply to this mail to write for Di. For more, send /help.</p>

<p class="footer code">xb-sylid3pdodcy4igs5cvs</p>
</div>
','xb-sylid3pdodcy4igs5cvs','<xb-sylid3pdodcy4igs5cvs@example.org>','','[]','<xb-mpg3yi66qokoikzct5lq@example.org>',0,'','2026-12-31 14:35:32.460734',NULL,NULL,NULL,1,4,NULL,NULL,NULL,4);
INSERT INTO "mailturns_outgoingmail" VALUES(49,'3:cy@example.org','2026-12-31 14:35:32.479377',0,0,'queued','message',0,'cy@example.org','Re: [The Marches] Cy','To all players, from the referee:

This announcement has yet to leave.

========================
Cy
Date:  001-1108 02:00
Place: Regina
========================

Reply to this mail to write for Cy. For more, send /help.
xb-xz5zjjxjphro4kt2mfg2
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Cy</strong><br>
Date: 001-1108 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Cy. For more, send /help.</p>

<p class="footer code">xb-xz5zjjxjphro4kt2mfg2</p>
</div>
','xb-xz5zjjxjphro4kt2mfg2','<xb-xz5zjjxjphro4kt2mfg2@example.org>','','[]','<xb-hrz3v6cdvs2b3m73fbux@example.org> <xb-k7hjmj7mirrhoeuwnc3b@example.org>',0,'','2026-12-31 14:35:32.479503',NULL,NULL,NULL,1,3,NULL,NULL,NULL,3);
INSERT INTO "mailturns_outgoingmail" VALUES(50,'2:bo@example.org','2026-12-31 14:35:32.491340',0,0,'queued','message',0,'bo@example.org','Re: [The Marches] Bo','To all players, from the referee:

This announcement has yet to leave.

========================
Bo
Date:  009-1107
Place: Regina
========================

Reply to this mail to write for Bo. For more, send /help.
xb-63rp76huowcegev2h6rt
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Bo</strong><br>
Date: 009-1107<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Bo. For more, send /help.</p>

<p class="footer code">xb-63rp76huowcegev2h6rt</p>
</div>
','xb-63rp76huowcegev2h6rt','<xb-63rp76huowcegev2h6rt@example.org>','','[]','<xb-b6ilaeklgwmkh5tmrcku@example.org> <xb-zx27vsusgy72snqvbuwq@example.org>',0,'','2026-12-31 14:35:32.491460',NULL,NULL,NULL,1,2,NULL,NULL,NULL,2);
INSERT INTO "mailturns_outgoingmail" VALUES(51,'1:ana@example.org','2026-12-31 14:35:32.500872',0,0,'queued','message',0,'ana@example.org','Re: [The Marches] Ana','To all players, from the referee:

This announcement has yet to leave.

========================
Ana
Date:  176-1107 02:00
Place: Regina
========================

Reply to this mail to write for Ana. For more, send /help.
xb-z5lc5nbhpjii3s4mo5ot
','<div class="mail">


<p class="label">To all players, from the referee:</p><p>This announcement has yet to leave.</p>
<p class="status"><strong>Ana</strong><br>
Date: 176-1107 02:00<br>
Place: Regina</p>
<p class="footer">Reply to this mail to write for Ana. For more, send /help.</p>

<p class="footer code">xb-z5lc5nbhpjii3s4mo5ot</p>
</div>
','xb-z5lc5nbhpjii3s4mo5ot','<xb-z5lc5nbhpjii3s4mo5ot@example.org>','','[]','<xb-cg53wrjqr6hcq24tbkf4@example.org> <xb-x7gwh3aoeohj24l25bps@example.org>',0,'','2026-12-31 14:35:32.500980',NULL,NULL,NULL,1,1,NULL,NULL,NULL,1);
INSERT INTO "mailturns_outgoingmail" VALUES(52,'5:ed@example.org','2026-12-31 14:35:32.598091',0,0,'queued','farewell',0,'ed@example.org','Re: [The Marches] Ed','You have left The Marches, and will get no more mail about Ed. Thank you for playing. The story is kept. Your address and your original mails are erased once this has been sent.

xb-anfcxwwxxqmzgg2jpuoa
','<div class="mail">


<p>You have left The Marches, and will get no more mail about Ed. Thank you for playing. The story is kept. Your address and your original mails are erased once this has been sent.</p>



<p class="footer code">xb-anfcxwwxxqmzgg2jpuoa</p>
</div>
','xb-anfcxwwxxqmzgg2jpuoa','<xb-anfcxwwxxqmzgg2jpuoa@example.org>','','[]','',0,'','2026-12-31 14:35:32.598204',NULL,NULL,NULL,1,5,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail" VALUES(53,':referee@example.org','2026-12-31 14:35:32.601699',0,0,'queued','notice',0,'referee@example.org','[The Marches] Ed’s player has left','For the referee only. A reply to this mail reaches no player.

Ed’s player has left the game. To go on, mail a welcome from the character’s page.

Open the site: http://127.0.0.1:8000/c/marches/characters/5/
xb-u3ioebbomsvjv6i3wxvd
','<div class="mail">
<p class="banner">For the referee only. A reply to this mail reaches no player.</p>

<p>Ed’s player has left the game. To go on, mail a welcome from the character’s page.</p>


<p class="label"><a href="http://127.0.0.1:8000/c/marches/characters/5/">Open the site</a></p>
<p class="footer code">xb-u3ioebbomsvjv6i3wxvd</p>
</div>
','xb-u3ioebbomsvjv6i3wxvd','<xb-u3ioebbomsvjv6i3wxvd@example.org>','','[]','',0,'','2026-12-31 14:35:32.601751',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "mailturns_outgoingmail_files" VALUES(1,7,1);
INSERT INTO "mailturns_outgoingmail_files" VALUES(2,10,2);
INSERT INTO "mailturns_part" VALUES(1,1,0,'',NULL,1,7,1,'',0,'');
INSERT INTO "mailturns_part" VALUES(2,1,0,'',NULL,2,6,2,'',0,'');
INSERT INTO "mailturns_part" VALUES(3,1,0,'',NULL,3,9,3,'',0,'');
INSERT INTO "mailturns_part" VALUES(4,1,1,'','2027-01-08 14:35:30.255738',4,NULL,4,'',0,'');
INSERT INTO "mailturns_part" VALUES(5,2,1,'','2027-01-08 14:35:30.255738',5,NULL,5,'',0,'');
INSERT INTO "mailturns_part" VALUES(6,2,0,'',NULL,2,12,6,'',0,'2D+1 (6, 1) = 8');
INSERT INTO "mailturns_part" VALUES(7,2,0,'',NULL,1,8,7,'',0,'');
INSERT INTO "mailturns_part" VALUES(8,3,0,'',NULL,1,10,8,'',0,'');
INSERT INTO "mailturns_part" VALUES(9,2,0,'She is lying.',NULL,3,11,8,'',0,'');
INSERT INTO "mailturns_part" VALUES(10,4,0,'Ana has 9 years left: Deliver the orchid.

Ana takes command of the Tern, a Free Trader of 200 tons.

Ana looks over the market at Regina.

Ana falls 1 metre, and is lightly hurt.',NULL,1,15,10,'',0,'Ana takes command of the **Tern**.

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
- Accounts: fixed sums, every four weeks: expenses Cr88,500, revenue Cr380,000

**On offer, by the ton**

- Industrial goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Agricultural goods: **Cr5,000**. Sells for about Cr3,264 at Arwick.
- Grav Vehicles: **Cr128,000**, up to 3 tons. Sells for about Cr184,889 at Arwick.
- Collectibles: **Cr50,000**, up to 2 tons. Sells for about Cr51,389 at Arwick.
- Industrial Supplies: **Cr82,500**, up to 4 tons. Sells for about Cr86,667 at Arwick.
- Robots & Drones: **Cr350,000**, up to 5 tons. Sells for about Cr513,889 at Arwick.
- Basic Consumables: **Cr900**, up to 30 tons. Sells for about Cr911 at Arwick.
- Basic Ore: **Cr1,800**, up to 40 tons. Sells for about Cr1,822 at Arwick.
- Basic Raw Materials: **Cr4,500**, up to 15 tons. Sells for about Cr4,556 at Arwick.
- Basic Machine Parts: **Cr9,000**, up to 35 tons. Sells for about Cr9,111 at Arwick.
- Basic Manufactures: **Cr18,000**, up to 40 tons. Sells for about Cr18,222 at Arwick.
- Basic Electronics: **Cr22,500**, up to 25 tons. Sells for about Cr22,778 at Arwick.
- Refined fuel: at no extra cost.
- Unrefined fuel: at no extra cost.

**Worlds in reach**

- **Arwick**, 1 parsec. Waiting: 4 high passengers, 6 middle passengers, 20 low passengers, 90 tons of freight. All that fits would pay Cr164,000.
- **Efate**, 1 parsec. Waiting: 6 high passengers, 8 middle passengers, 24 low passengers, 120 tons of freight. All that fits would pay Cr168,000.

A price on another world is an average. It is rolled on arrival.

Ana falls 1 metre at 1 G.

Ana loses 1 life point and is **lightly hurt**, at 9 of 10.');
INSERT INTO "mailturns_part" VALUES(11,3,0,'',NULL,3,16,10,'',0,'');
INSERT INTO "mailturns_part" VALUES(12,3,1,'','2027-01-08 14:35:30.255738',2,NULL,11,'',0,'');
INSERT INTO "mailturns_part" VALUES(13,5,1,'',NULL,1,NULL,12,'',0,'');
INSERT INTO "mailturns_part" VALUES(14,4,1,'','2027-01-08 14:35:30.255738',3,NULL,12,'',0,'');
INSERT INTO "mailturns_part" VALUES(15,1,0,'',NULL,5,NULL,13,'',1,'');
INSERT INTO "mailturns_part" VALUES(16,1,1,'',NULL,6,NULL,14,'',0,'');
INSERT INTO "mailturns_part" VALUES(17,1,1,'',NULL,7,NULL,15,'',0,'');
INSERT INTO "mailturns_part_notes" VALUES(1,1,1);
INSERT INTO "mailturns_pastimport" VALUES(1,'old.mbox','2026-12-31 14:35:29.929556',1,1);
INSERT INTO "mailturns_pastimport_files" VALUES(1,1,4);
INSERT INTO "mailturns_pastimport_files" VALUES(2,1,5);
INSERT INTO "mailturns_pastimport_made" VALUES(1,1,6);
INSERT INTO "mailturns_pastimport_seated" VALUES(1,1,7);
INSERT INTO "mailturns_pastlisting" VALUES(1,'[["I came by post.", "So you did."]]',5,1);
INSERT INTO "mailturns_pastmail" VALUES(1,'I came by post.','2019-05-01 12:00:00','','','',NULL,5,6,1,5);
INSERT INTO "mailturns_pastmail" VALUES(2,'So you did.','2019-05-02 12:00:00','','So you did.','',15,5,NULL,1,NULL);
INSERT INTO "mailturns_pastmail_files" VALUES(1,2,5);
INSERT INTO "mailturns_question" VALUES(1,'Is it raining?','','2026-12-31 14:35:19.467960',NULL,1);
INSERT INTO "mailturns_reply" VALUES(1,'9eb8ba9ec10a41cebbb88e0a1d27102a','ce8ba5bee6af1d8fbf6be05d6fe98f2246eec9e9515b89e6f909c0dcd6697fe7','A letter comes.','2026-12-31 14:35:20.228949',NULL,1,2,'');
INSERT INTO "mailturns_reply" VALUES(2,'dae6df90990a449a84459f2c0c997ffa','a59c6c3d8fc387847b7eb57c3ead0fc5fe31d4e5de4d62eb6f08a218edd6509d','Ünter the **zeppelin** ☂.','2026-12-31 14:35:20.737869',NULL,1,1,'');
INSERT INTO "mailturns_reply" VALUES(3,'ee68d10bc09e425287d6a3d827b78137','3ed41c95f5cbd82c7a17b7430928291f00df48a668a7d8a3ae08fca64823a122','Half a year goes by.','2026-12-31 14:35:21.192461',NULL,1,7,'');
INSERT INTO "mailturns_reply" VALUES(4,'f31c62c0809f4ada8dca17043764b45c','56898d6071caa13c9d2d14a5fa633a07d670df120858bb48936b311e4668a08c','A quiet year.','2026-12-31 14:35:22.170591',NULL,1,3,'');
INSERT INTO "mailturns_reply" VALUES(5,'18144a107eff448194ad479531441923','77ccb054603d446d1f1129cafe1f5f1cd7fbb3dbf4540f63e3e9ddb7a94e575b','You talk.','2026-12-31 14:35:22.767283',NULL,1,8,'');
INSERT INTO "mailturns_reply" VALUES(6,'64bf4f6f3dcd4a8d9ec70f897d6f231c','c504a3a222ac5b4a75360a7ecb7fe42b17faad173ab6c126e52e00187e4ec01d','The result is 8.

He is not in.','2026-12-31 14:35:23.292405',NULL,1,6,'');
INSERT INTO "mailturns_reply" VALUES(7,'66e8500f165d4cbc89ba053871312777','dd2243bdab5490d5187cb7cc2e85212183b118fe1dce5fa9c33023148feed703','The ship is yours.','2026-12-31 14:35:28.096965',NULL,1,10,'');
INSERT INTO "mailturns_reply" VALUES(8,'e6cb68f322e2403f8bc1804647c70ffd','','So you did.','2019-05-02 12:00:00',NULL,1,13,'');
INSERT INTO "mailturns_reply_appearances" VALUES(1,2,1);
INSERT INTO "mailturns_reply_events" VALUES(1,4,2);
INSERT INTO "mailturns_reply_files" VALUES(1,2,2);
INSERT INTO "mailturns_reply_files" VALUES(2,8,5);
INSERT INTO "mailturns_reply_put_off" VALUES(1,7,1);
INSERT INTO "mailturns_reply_ties" VALUES(1,1,1);
INSERT INTO "mailturns_reply_ties" VALUES(2,2,2);
INSERT INTO "mailturns_reply_workings" VALUES(1,6,2);
INSERT INTO "mailturns_reply_workings" VALUES(2,7,3);
INSERT INTO "mailturns_reply_workings" VALUES(3,7,4);
INSERT INTO "mailturns_reply_workings" VALUES(4,7,5);
INSERT INTO "mailturns_reply_workings" VALUES(5,7,6);
INSERT INTO "mailturns_reply_workings" VALUES(6,7,7);
INSERT INTO "mailturns_replyversion" VALUES(1,1,'Half a year passes.','',1,'2026-12-31 14:35:21.828635',7);
INSERT INTO "mailturns_restoration" VALUES(1,'2026-12-31 14:35:30');
INSERT INTO "mailturns_rulerequest" VALUES(1,'voyage','{}',0,6,1,NULL,NULL,1,NULL,15,'regina');
INSERT INTO "mailturns_rulerequest" VALUES(2,'fall','{"metres": "1"}',0,NULL,1,3,NULL,0,NULL,NULL,'');
INSERT INTO "mailturns_rulerequest" VALUES(3,'fall','{"metres": "3"}',0,NULL,1,4,NULL,0,NULL,NULL,'');
INSERT INTO "mailturns_rulerequest_settled_by" VALUES(1,2,7);
INSERT INTO "mailturns_seat" VALUES(1,'',1,1,NULL,'2026-12-31 14:35:29.305129',NULL,'',NULL,'',0,0,0);
INSERT INTO "mailturns_seat" VALUES(2,'',1,1,NULL,'2026-12-31 14:35:23.023056',NULL,'',NULL,'',0,0,0);
INSERT INTO "mailturns_seat" VALUES(3,'',1,1,NULL,'2026-12-31 14:35:17.998801',NULL,'',NULL,'',0,0,0);
INSERT INTO "mailturns_seat" VALUES(4,'',1,1,NULL,'2026-12-31 14:35:30',NULL,'',NULL,'',0,0,0);
INSERT INTO "mailturns_seat" VALUES(5,'',1,1,NULL,'2026-12-31 14:35:18.159297',NULL,'','2026-12-31 14:35:32.599795','',0,0,0);
INSERT INTO "mailturns_seat" VALUES(6,'',1,1,NULL,'2026-12-31 14:35:30.064397',NULL,'',NULL,'',1,0,0);
INSERT INTO "mailturns_seat" VALUES(7,'',1,1,NULL,'2026-12-31 14:35:30.100473',NULL,'',NULL,'',1,0,0);
INSERT INTO "mailturns_sighting" VALUES(2,'','',NULL,11,1);
INSERT INTO "mailturns_statement" VALUES(1,0,'A retired scout, please.','','','2026-12-31 14:35:29.467552',1,6);
INSERT INTO "mailturns_statement" VALUES(2,1,'Will this do?','','','2026-12-31 14:35:29.813401',1,NULL);
INSERT INTO "mailturns_statement_files" VALUES(1,1,3);
INSERT INTO "mailturns_submission" VALUES(1,'I ask about the zeppelin [2D (5, 1) = 6].','On Mon, 5 Jan 2026 at 10:02, The Marches <game@example.org> wrote:
> Welcome to The Marches, a game of Traveller played by mail. You are Ana, and it is good to have you aboard.
> 
> To take a turn, press Reply and write what Ana says and does. The referee answers with what happens next. Take your time: there are no deadlines, and you need no account.
> 
> ========================
> Ana
> Date:  001-1107
> Place: Regina
> ========================
> 
> Reply to this mail to write for Ana. For more, send /help.
> xb-cg53wrjqr6hcq24tbkf4','','2026-12-31 14:35:19.467960',NULL,1,1,'',0,NULL);
INSERT INTO "mailturns_submission" VALUES(2,'I look for Cy.','','','2026-12-31 14:35:23.023056',NULL,2,6,'',0,NULL);
INSERT INTO "mailturns_submission" VALUES(3,'I jump the fence.
/fall 1','','','2026-12-31 14:35:26.589564',NULL,4,10,'',0,NULL);
INSERT INTO "mailturns_submission" VALUES(4,'I climb the gantry.
/fall 3','','','2026-12-31 14:35:29.305129',NULL,5,13,'',0,NULL);
INSERT INTO "mailturns_submission" VALUES(5,'I came by post.','','','2019-05-01 12:00:00',NULL,NULL,15,'',0,NULL);
INSERT INTO "mailturns_submission" VALUES(6,'I write from the mailbox.','','','2026-12-31 14:35:30',NULL,7,4,'',0,NULL);
INSERT INTO "mailturns_submission_files" VALUES(1,1,1);
INSERT INTO "mailturns_submission_files" VALUES(2,5,4);
INSERT INTO "mailturns_submission_workings" VALUES(1,1,1);
INSERT INTO "mailturns_token" VALUES(1,'4o5towbbuag55co5rfbnak6h','',NULL,NULL,1,NULL,2,NULL);
INSERT INTO "mailturns_token" VALUES(2,'5ylvg6i6t4owfcqgglxgcldo','',NULL,NULL,2,NULL,3,NULL);
INSERT INTO "mailturns_token" VALUES(3,'bc3st5jk2xii5u7qrsqak33u','',NULL,NULL,3,NULL,4,NULL);
INSERT INTO "mailturns_token" VALUES(4,'cgjfshk6nlrupf7k36i3e7o7','',NULL,NULL,4,NULL,5,NULL);
INSERT INTO "mailturns_token" VALUES(5,'yrd6a6nvxalwzvvb65kz6sbh','',NULL,'2026-12-31 14:35:32.598997',5,NULL,6,NULL);
INSERT INTO "mailturns_token" VALUES(6,'fxs3y5s74m5e27q5qx6hyfxv','bf4f3660fcde34ff',NULL,NULL,1,1,1,NULL);
INSERT INTO "mailturns_token" VALUES(7,'k4lop2sppkitiou7mitxhfq2','ceec3dff41024cf8','2026-12-31 14:35:23.408485',NULL,2,6,1,NULL);
INSERT INTO "mailturns_token" VALUES(8,'usif7s4uajjx7seapqpxwaco','7677ffb25f0537f0',NULL,NULL,1,10,1,NULL);
INSERT INTO "mailturns_token" VALUES(9,'v3rn5ti42tgcte7hd756qgrp','455ef7dbde993667',NULL,NULL,1,13,1,NULL);
INSERT INTO "mailturns_token" VALUES(10,'pnsji4r4ad3ofj43dnvbgoco','',NULL,NULL,6,NULL,7,NULL);
INSERT INTO "mailturns_token" VALUES(11,'qpoeafobgz4d7hc6ywx4dbjv','',NULL,NULL,7,NULL,8,NULL);
INSERT INTO "mailturns_token" VALUES(12,'t3twgu2ldvinvketxa7atpyl','d01f597ba552f163',NULL,NULL,4,4,1,NULL);
INSERT INTO "mailturns_told" VALUES(1,1,'welcome','','Regina · 001-1107','2026-12-31 14:35:16.792694',1,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(2,1,'welcome','','Efate · 001-1107','2026-12-31 14:35:17.906859',2,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(3,1,'welcome','','Regina · 001-1107','2026-12-31 14:35:18.017390',3,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(4,1,'welcome','','Haven · 001-1107','2026-12-31 14:35:18.089127',4,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(5,2,'welcome','','Regina · 001-1107','2026-12-31 14:35:18.169916',5,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(6,1,'reply','','Regina · A letter from Ana','2026-12-31 14:35:20.279541',2,NULL,2,NULL);
INSERT INTO "mailturns_told" VALUES(7,1,'reply','','News from Regina · map.txt','2026-12-31 14:35:20.772775',1,NULL,1,NULL);
INSERT INTO "mailturns_told" VALUES(8,2,'met','Ana meets Bo. The referee will take it from here.','Regina · 008-1107','2026-12-31 14:35:20.910130',1,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(9,2,'met','Bo meets Ana. The referee will take it from here.','Regina · 008-1107','2026-12-31 14:35:20.913404',2,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(10,2,'reply','','','2026-12-31 14:35:21.281459',1,NULL,7,NULL);
INSERT INTO "mailturns_told" VALUES(11,3,'correction','Turn 2 took 6 months, not 5 months.

It was six months.

This is where Ana now stands.','Regina · 176-1107','2026-12-31 14:35:21.890924',1,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(12,1,'reply','','','2026-12-31 14:35:22.254503',3,NULL,3,NULL);
INSERT INTO "mailturns_told" VALUES(13,3,'met','Ana meets Cy, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.','Regina · 176-1107','2026-12-31 14:35:22.401463',1,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(14,2,'met','Cy meets Ana, and they now share a scene. Write whenever you like, and the referee will answer you together. To go your own way, reply with /part on a line of its own.','Regina · 001-1108','2026-12-31 14:35:22.412389',3,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(15,3,'reply','','','2026-12-31 14:35:22.821810',1,NULL,8,NULL);
INSERT INTO "mailturns_told" VALUES(16,2,'reply','','','2026-12-31 14:35:22.860152',3,NULL,9,NULL);
INSERT INTO "mailturns_told" VALUES(17,2,'reply','','','2026-12-31 14:35:23.354990',2,NULL,6,NULL);
INSERT INTO "mailturns_told" VALUES(18,3,'offer','The referee offers Bo a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.','Regina · 009-1107','2026-12-31 14:35:23.474467',2,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(19,1,'offer','The referee offers Di a meeting with another traveller.

It happens only if both players wish it. Reply to this mail with /accept or /decline on a line of its own. Your story goes on as usual in the meantime.','Haven · 001-1107','2026-12-31 14:35:23.481249',4,NULL,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(20,4,'reply','','The sheet now follows Fast Traveller. Endurance is now 2. Pilot is now 2. Gained a cargo hook and a cup. Earned Cr9,999,999,999.99 (a windfall). Now has the ship Tern. Hired an engineer, a steward and a medic. The mortgage is now 240 payments of Cr154,500. Lost 1 life point.','2026-12-31 14:35:28.290973',1,NULL,10,NULL);
INSERT INTO "mailturns_told" VALUES(21,3,'reply','','','2026-12-31 14:35:28.337402',3,NULL,11,NULL);
INSERT INTO "mailturns_told" VALUES(22,1,'reply','','older.pdf','2019-05-02 12:00:00',5,NULL,15,NULL);
INSERT INTO "mailturns_told" VALUES(23,1,'message','','','2026-12-31 14:35:32.427119',7,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(24,1,'message','','','2026-12-31 14:35:32.435339',6,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(25,2,'message','','','2026-12-31 14:35:32.445679',5,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(26,1,'message','','','2026-12-31 14:35:32.458998',4,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(27,4,'message','','','2026-12-31 14:35:32.469124',3,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(28,3,'message','','','2026-12-31 14:35:32.485426',2,1,NULL,NULL);
INSERT INTO "mailturns_told" VALUES(29,5,'message','','','2026-12-31 14:35:32.493735',1,1,NULL,NULL);
INSERT INTO "mailturns_turn" VALUES(1,0,NULL,NULL,'2026-12-31 14:35:16.772305',1,0);
INSERT INTO "mailturns_turn" VALUES(2,0,NULL,NULL,'2026-12-31 14:35:17.896535',1,0);
INSERT INTO "mailturns_turn" VALUES(3,0,NULL,NULL,'2026-12-31 14:35:18.000124',1,0);
INSERT INTO "mailturns_turn" VALUES(4,1,'2026-12-31 14:35:30',NULL,'2026-12-31 14:35:18.080093',1,0);
INSERT INTO "mailturns_turn" VALUES(5,1,NULL,NULL,'2026-12-31 14:35:18.160611',1,0);
INSERT INTO "mailturns_turn" VALUES(6,0,NULL,NULL,'2026-12-31 14:35:20.250760',1,0);
INSERT INTO "mailturns_turn" VALUES(7,0,NULL,NULL,'2026-12-31 14:35:20.755433',1,0);
INSERT INTO "mailturns_turn" VALUES(8,0,NULL,NULL,'2026-12-31 14:35:21.218958',1,1);
INSERT INTO "mailturns_turn" VALUES(10,0,NULL,NULL,'2026-12-31 14:35:22.784154',1,0);
INSERT INTO "mailturns_turn" VALUES(11,1,NULL,NULL,'2026-12-31 14:35:23.314481',1,0);
INSERT INTO "mailturns_turn" VALUES(12,1,'2026-12-31 14:35:29.305129',NULL,'2026-12-31 14:35:28.202942',1,0);
INSERT INTO "mailturns_turn" VALUES(13,0,NULL,NULL,'2019-05-01 12:00:00',1,0);
INSERT INTO "mailturns_turn" VALUES(14,1,NULL,NULL,'2026-12-31 14:35:30.074865',1,0);
INSERT INTO "mailturns_turn" VALUES(15,1,NULL,NULL,'2026-12-31 14:35:30.112050',1,0);
INSERT INTO "timelines_amendment" VALUES(1,2,12096000,'Regina',14515200,'Regina','2026-12-31 14:35:21.839321',1,1,8);
INSERT INTO "timelines_appearance" VALUES(1,0,'',604800,2,14,1,7);
INSERT INTO "timelines_clock" VALUES(1,1,0,15);
INSERT INTO "timelines_clock" VALUES(2,1,0,12);
INSERT INTO "timelines_clock" VALUES(3,1,-16416000,16);
INSERT INTO "timelines_clock" VALUES(4,4,0,4);
INSERT INTO "timelines_clock" VALUES(5,5,0,5);
INSERT INTO "timelines_clock" VALUES(6,6,0,17);
INSERT INTO "timelines_clock" VALUES(7,7,0,18);
INSERT INTO "timelines_history" VALUES(1,37);
INSERT INTO "timelines_letter" VALUES(1,'Bo','Come quickly.',604800,0,'',7,'2026-12-31 14:35:19.467960',1,2,1,0);
INSERT INTO "timelines_letter" VALUES(2,'Cy','Mind the step.',0,0,'',33,'2026-12-31 14:35:29.305129',1,3,15,0);
INSERT INTO "timelines_meeting" VALUES(1,0,0,'',15,'2026-12-31 14:35:20.886647',1,7,6,NULL);
INSERT INTO "timelines_meeting" VALUES(2,0,0,'',21,'2026-12-31 14:35:22.386815',1,8,9,NULL);
INSERT INTO "timelines_news" VALUES(1,'The port burns.','Regina','regina',NULL,0,NULL,9,1,3,0);
INSERT INTO "timelines_news" VALUES(2,'The coup.','Efate','efate',NULL,604800,4,20,1,9,6048000);
INSERT INTO "timelines_news" VALUES(3,'The fleet is in.','Regina','regina',NULL,0,NULL,37,1,15,0);
INSERT INTO "timelines_npc" VALUES(1,'Hale','hale','A postmaster.','Regina, the downport','regina',1);
INSERT INTO "timelines_npc" VALUES(2,'Athena','athena','the ship''s computer','','',1);
INSERT INTO "timelines_npc_characters" VALUES(1,1,1);
INSERT INTO "timelines_npc_characters" VALUES(2,2,4);
INSERT INTO "timelines_npc_notes" VALUES(1,1,1);
INSERT INTO "timelines_npc_notes" VALUES(2,1,2);
INSERT INTO "timelines_npc_notes" VALUES(3,1,3);
INSERT INTO "timelines_plan" VALUES(1,'Efate','efate',0,'2026-12-31 14:35:23.450397',NULL,1,NULL,0,0,0);
INSERT INTO "timelines_span" VALUES(1,0,NULL,0,0,'Regina','regina',0,NULL,'',1,1,'');
INSERT INTO "timelines_span" VALUES(2,0,NULL,0,0,'Efate','efate',0,NULL,'',2,2,'');
INSERT INTO "timelines_span" VALUES(3,0,NULL,0,0,'Regina','regina',0,NULL,'',3,3,'');
INSERT INTO "timelines_span" VALUES(4,0,NULL,0,0,'Haven','tollen',0,NULL,'',4,4,'');
INSERT INTO "timelines_span" VALUES(5,0,NULL,0,0,'Regina','regina',0,NULL,'',5,5,'');
INSERT INTO "timelines_span" VALUES(6,1,0,0,604800,'Regina','regina',0,NULL,'',10,2,'');
INSERT INTO "timelines_span" VALUES(7,1,0,0,604800,'Regina','regina',1,NULL,'',12,1,'');
INSERT INTO "timelines_span" VALUES(8,2,1,604800,15120000,'Regina','regina',1,NULL,'',17,1,'');
INSERT INTO "timelines_span" VALUES(9,1,0,0,31536000,'Regina','regina',1,NULL,'',19,3,'');
INSERT INTO "timelines_span" VALUES(10,3,2,15120000,15123600,'Regina','regina',1,'987cea143345494eb0be06081ff0f586','',23,1,'');
INSERT INTO "timelines_span" VALUES(11,2,1,31536000,31539600,'Regina','regina',1,'987cea143345494eb0be06081ff0f586','',24,3,'');
INSERT INTO "timelines_span" VALUES(12,2,1,604800,691200,'Regina','regina',1,NULL,'',26,2,'');
INSERT INTO "timelines_span" VALUES(13,4,3,15123600,15127200,'Regina','regina',1,'fc5d89e2f370426aa57b8dbd1d270fd7','',27,1,'');
INSERT INTO "timelines_span" VALUES(14,3,2,31539600,31543200,'Regina','regina',1,'fc5d89e2f370426aa57b8dbd1d270fd7','',28,3,'');
INSERT INTO "timelines_span" VALUES(15,5,4,15127200,15127200,'Regina','regina',1,'b1aefcda530f4bfd865454ff607a5498','',30,1,'');
INSERT INTO "timelines_span" VALUES(16,4,3,31543200,31543200,'Regina','regina',1,'b1aefcda530f4bfd865454ff607a5498','',31,3,'');
INSERT INTO "timelines_span" VALUES(17,0,NULL,0,0,'Efate','efate',0,NULL,'',34,6,'');
INSERT INTO "timelines_span" VALUES(18,0,NULL,0,0,'Efate','efate',0,NULL,'',35,7,'');
INSERT INTO "timelines_tie" VALUES(1,'letter',1,2,604800,0,1,11,NULL,1,1,NULL,NULL,1,6);
INSERT INTO "timelines_tie" VALUES(2,'news',3,1,0,-604800,1,13,NULL,1,NULL,NULL,1,3,7);
INSERT INTO "timelines_tie" VALUES(3,'meeting',1,2,0,0,0,16,NULL,1,NULL,1,NULL,7,6);
INSERT INTO "timelines_tie" VALUES(4,'meeting',1,3,0,-16416000,0,22,NULL,1,NULL,2,NULL,8,9);
INSERT INTO "timelines_tie" VALUES(5,'scene',1,3,0,-16416000,0,25,NULL,1,NULL,NULL,NULL,10,11);
INSERT INTO "timelines_tie" VALUES(6,'scene',1,3,0,-16416000,0,29,NULL,1,NULL,NULL,NULL,13,14);
INSERT INTO "timelines_tie" VALUES(7,'scene',1,3,0,-16416000,0,32,NULL,1,NULL,NULL,NULL,15,16);
INSERT INTO "timelines_wish" VALUES(1,'asked','another traveller',0,2,1,1296000);
INSERT INTO "timelines_wish" VALUES(2,'asked','another traveller',0,4,1,604800);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',55);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',0);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',0);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('campaign_campaign',1);
INSERT INTO "sqlite_sequence" VALUES('characters_working',9);
INSERT INTO "sqlite_sequence" VALUES('characters_owntable',3);
INSERT INTO "sqlite_sequence" VALUES('timelines_letter',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_span',18);
INSERT INTO "sqlite_sequence" VALUES('mailturns_incomingmail',9);
INSERT INTO "sqlite_sequence" VALUES('mailturns_knownsender',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply',8);
INSERT INTO "sqlite_sequence" VALUES('mailturns_turn',15);
INSERT INTO "sqlite_sequence" VALUES('mailturns_rulerequest',3);
INSERT INTO "sqlite_sequence" VALUES('mailturns_part',17);
INSERT INTO "sqlite_sequence" VALUES('mailturns_message',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission',6);
INSERT INTO "sqlite_sequence" VALUES('timelines_news',3);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft',12);
INSERT INTO "sqlite_sequence" VALUES('timelines_plan',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_person',8);
INSERT INTO "sqlite_sequence" VALUES('campaign_refereeship',1);
INSERT INTO "sqlite_sequence" VALUES('characters_character',7);
INSERT INTO "sqlite_sequence" VALUES('mailturns_told',29);
INSERT INTO "sqlite_sequence" VALUES('desk_searchentry',43);
INSERT INTO "sqlite_sequence" VALUES('mailturns_token',12);
INSERT INTO "sqlite_sequence" VALUES('mailturns_outgoingmail',53);
INSERT INTO "sqlite_sequence" VALUES('campaign_sector',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_mappedroute',9);
INSERT INTO "sqlite_sequence" VALUES('campaign_mappedworld',39);
INSERT INTO "sqlite_sequence" VALUES('campaign_othername',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc_characters',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_npcchange',11);
INSERT INTO "sqlite_sequence" VALUES('campaign_note',3);
INSERT INTO "sqlite_sequence" VALUES('characters_character_notes',3);
INSERT INTO "sqlite_sequence" VALUES('timelines_npc_notes',3);
INSERT INTO "sqlite_sequence" VALUES('mailturns_part_notes',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_snippet',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_attachment',6);
INSERT INTO "sqlite_sequence" VALUES('characters_roll',65);
INSERT INTO "sqlite_sequence" VALUES('mailturns_question',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission_files',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_submission_workings',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_outgoingmail_files',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_letters',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_tie',7);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_ties',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_files',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_news',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_sighting',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_files',2);
INSERT INTO "sqlite_sequence" VALUES('timelines_appearance',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_appearances',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_meeting',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_replyversion',1);
INSERT INTO "sqlite_sequence" VALUES('timelines_amendment',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_adjustment',7);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_events',1);
INSERT INTO "sqlite_sequence" VALUES('characters_change',62);
INSERT INTO "sqlite_sequence" VALUES('mailturns_aside',6);
INSERT INTO "sqlite_sequence" VALUES('mailturns_meetrequest',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_workings',7);
INSERT INTO "sqlite_sequence" VALUES('mailturns_incomingmail_workings',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_workings',6);
INSERT INTO "sqlite_sequence" VALUES('timelines_wish',2);
INSERT INTO "sqlite_sequence" VALUES('campaign_sentform',9);
INSERT INTO "sqlite_sequence" VALUES('mailturns_rulerequest_settled_by',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_put_off',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_reply_put_off',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_application',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_statement',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_statement_files',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_candidate',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastimport',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastimport_files',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastlisting',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastmail',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastmail_files',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastimport_made',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_pastimport_seated',1);
INSERT INTO "sqlite_sequence" VALUES('campaign_tally',2);
INSERT INTO "sqlite_sequence" VALUES('campaign_signinlink',2);
INSERT INTO "sqlite_sequence" VALUES('mailturns_optout',4);
INSERT INTO "sqlite_sequence" VALUES('mailturns_mailbox',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_folder',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_restoration',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_draft_charged',1);
INSERT INTO "sqlite_sequence" VALUES('mailturns_message_characters',7);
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
CREATE INDEX "campaign_refereeship_successor_id_25104023" ON "campaign_refereeship" ("successor_id");
CREATE INDEX "campaign_sentform_sent_at_31ec17ac" ON "campaign_sentform" ("sent_at");
CREATE INDEX "characters_character_campaign_id_53a808c0" ON "characters_character" ("campaign_id");
CREATE INDEX "characters_character_player_id_043a41c8" ON "characters_character" ("player_id");
CREATE UNIQUE INDEX "characters_character_notes_character_id_note_id_689198a1_uniq" ON "characters_character_notes" ("character_id", "note_id");
CREATE INDEX "characters_character_notes_character_id_a81c21ba" ON "characters_character_notes" ("character_id");
CREATE INDEX "characters_character_notes_note_id_48e97ddf" ON "characters_character_notes" ("note_id");
CREATE INDEX "characters_change_character_id_2d39b2fd" ON "characters_change" ("character_id");
CREATE INDEX "changes_of_a_kind" ON "characters_change" ("character_id", "kind");
CREATE INDEX "characters_roll_working_id_5b78c9ef" ON "characters_roll" ("working_id");
CREATE INDEX "characters_working_campaign_id_df920e03" ON "characters_working" ("campaign_id");
CREATE INDEX "workings_of_a_turn" ON "characters_working" ("character_id", "turn");
CREATE INDEX "characters_owntable_campaign_id_1b1556d0" ON "characters_owntable" ("campaign_id");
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
CREATE INDEX "timelines_meeting_wait_id_bdc7a0af" ON "timelines_meeting" ("wait_id");
CREATE INDEX "timelines_letter_campaign_id_a433d5c5" ON "timelines_letter" ("campaign_id");
CREATE INDEX "timelines_letter_recipient_id_944e3bee" ON "timelines_letter" ("recipient_id");
CREATE INDEX "timelines_letter_sent_id_5e27b9c1" ON "timelines_letter" ("sent_id");
CREATE INDEX "letters_to_pass_on" ON "timelines_letter" ("campaign_id", "transit");
CREATE INDEX "timelines_span_together_1016e938" ON "timelines_span" ("together");
CREATE INDEX "spans_at_a_world" ON "timelines_span" ("world", "character_id", "ends", "number");
CREATE UNIQUE INDEX "mailturns_incomingmail_workings_incomingmail_id_working_id_fc87c0f5_uniq" ON "mailturns_incomingmail_workings" ("incomingmail_id", "working_id");
CREATE INDEX "mailturns_incomingmail_workings_incomingmail_id_1c033223" ON "mailturns_incomingmail_workings" ("incomingmail_id");
CREATE INDEX "mailturns_incomingmail_workings_working_id_6d2cb719" ON "mailturns_incomingmail_workings" ("working_id");
CREATE INDEX "mailturns_application_campaign_id_cef4a87a" ON "mailturns_application" ("campaign_id");
CREATE INDEX "mailturns_attachment_campaign_id_86d6dc34" ON "mailturns_attachment" ("campaign_id");
CREATE INDEX "mailturns_candidate_application_id_7bc94b9f" ON "mailturns_candidate" ("application_id");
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
CREATE INDEX "mailturns_folder_mailbox_id_c57b03d0" ON "mailturns_folder" ("mailbox_id");
CREATE INDEX "mailturns_meetrequest_character_id_44bb8f91" ON "mailturns_meetrequest" ("character_id");
CREATE UNIQUE INDEX "mailturns_message_characters_message_id_character_id_968601b2_uniq" ON "mailturns_message_characters" ("message_id", "character_id");
CREATE INDEX "mailturns_message_characters_message_id_108f46e1" ON "mailturns_message_characters" ("message_id");
CREATE INDEX "mailturns_message_characters_character_id_cdc7f1b6" ON "mailturns_message_characters" ("character_id");
CREATE INDEX "mailturns_optout_campaign_id_5c7b6095" ON "mailturns_optout" ("campaign_id");
CREATE INDEX "mailturns_optout_character_id_5a18b6c4" ON "mailturns_optout" ("character_id");
CREATE INDEX "mailturns_optout_person_id_37e96604" ON "mailturns_optout" ("person_id");
CREATE UNIQUE INDEX "mailturns_part_notes_part_id_note_id_48abfafe_uniq" ON "mailturns_part_notes" ("part_id", "note_id");
CREATE INDEX "mailturns_part_notes_part_id_17d973e8" ON "mailturns_part_notes" ("part_id");
CREATE INDEX "mailturns_part_notes_note_id_bf6a69f6" ON "mailturns_part_notes" ("note_id");
CREATE INDEX "mailturns_leg_part_id_e39b4860" ON "mailturns_leg" ("part_id");
CREATE INDEX "mailturns_question_character_id_fbb694e1" ON "mailturns_question" ("character_id");
CREATE UNIQUE INDEX "mailturns_reply_appearances_reply_id_appearance_id_53df17d6_uniq" ON "mailturns_reply_appearances" ("reply_id", "appearance_id");
CREATE INDEX "mailturns_reply_appearances_reply_id_a251aac2" ON "mailturns_reply_appearances" ("reply_id");
CREATE INDEX "mailturns_reply_appearances_appearance_id_b9c17b40" ON "mailturns_reply_appearances" ("appearance_id");
CREATE UNIQUE INDEX "mailturns_reply_files_reply_id_attachment_id_1da92707_uniq" ON "mailturns_reply_files" ("reply_id", "attachment_id");
CREATE INDEX "mailturns_reply_files_reply_id_f95e44f9" ON "mailturns_reply_files" ("reply_id");
CREATE INDEX "mailturns_reply_files_attachment_id_37cfcb91" ON "mailturns_reply_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_reply_ties_reply_id_tie_id_e1e72729_uniq" ON "mailturns_reply_ties" ("reply_id", "tie_id");
CREATE INDEX "mailturns_reply_ties_reply_id_27b4f51c" ON "mailturns_reply_ties" ("reply_id");
CREATE INDEX "mailturns_reply_ties_tie_id_567b4636" ON "mailturns_reply_ties" ("tie_id");
CREATE INDEX "mailturns_sighting_before_id_1619e9b9" ON "mailturns_sighting" ("before_id");
CREATE INDEX "mailturns_sighting_draft_id_c3c80ae5" ON "mailturns_sighting" ("draft_id");
CREATE INDEX "mailturns_sighting_npc_id_c3a67592" ON "mailturns_sighting" ("npc_id");
CREATE INDEX "mailturns_statement_application_id_cae8f2bf" ON "mailturns_statement" ("application_id");
CREATE UNIQUE INDEX "mailturns_statement_files_statement_id_attachment_id_b4dbd7d0_uniq" ON "mailturns_statement_files" ("statement_id", "attachment_id");
CREATE INDEX "mailturns_statement_files_statement_id_eacddfbf" ON "mailturns_statement_files" ("statement_id");
CREATE INDEX "mailturns_statement_files_attachment_id_beaa4fc6" ON "mailturns_statement_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_submission_files_submission_id_attachment_id_194f8fa3_uniq" ON "mailturns_submission_files" ("submission_id", "attachment_id");
CREATE INDEX "mailturns_submission_files_submission_id_61dee751" ON "mailturns_submission_files" ("submission_id");
CREATE INDEX "mailturns_submission_files_attachment_id_40b738ea" ON "mailturns_submission_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_submission_workings_submission_id_working_id_eef615cc_uniq" ON "mailturns_submission_workings" ("submission_id", "working_id");
CREATE INDEX "mailturns_submission_workings_submission_id_b630fa2e" ON "mailturns_submission_workings" ("submission_id");
CREATE INDEX "mailturns_submission_workings_working_id_dcfda48a" ON "mailturns_submission_workings" ("working_id");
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
CREATE INDEX "mailturns_incomingmail_token_id_346164ee" ON "mailturns_incomingmail" ("token_id");
CREATE INDEX "incomingmail_pending" ON "mailturns_incomingmail" ("lane", "id") WHERE "due_at" IS NOT NULL;
CREATE INDEX "incoming_by_state" ON "mailturns_incomingmail" ("campaign_id", "state");
CREATE INDEX "incoming_by_sender" ON "mailturns_incomingmail" ("sender", "received_at");
CREATE INDEX "mailturns_knownsender_address_83989ef6" ON "mailturns_knownsender" ("address");
CREATE INDEX "mailturns_knownsender_campaign_id_f2e36af9" ON "mailturns_knownsender" ("campaign_id");
CREATE INDEX "mailturns_knownsender_person_id_09dc3645" ON "mailturns_knownsender" ("person_id");
CREATE INDEX "mailturns_reply_author_id_91ba92df" ON "mailturns_reply" ("author_id");
CREATE UNIQUE INDEX "mailturns_draft_put_off_draft_id_character_id_5f2a91ce_uniq" ON "mailturns_draft_put_off" ("draft_id", "character_id");
CREATE INDEX "mailturns_draft_put_off_draft_id_02a49bbc" ON "mailturns_draft_put_off" ("draft_id");
CREATE INDEX "mailturns_draft_put_off_character_id_31209e2a" ON "mailturns_draft_put_off" ("character_id");
CREATE INDEX "mailturns_turn_campaign_id_3cc84369" ON "mailturns_turn" ("campaign_id");
CREATE INDEX "open_turns" ON "mailturns_turn" ("campaign_id") WHERE "is_open";
CREATE UNIQUE INDEX "mailturns_draft_workings_draft_id_working_id_c0c82517_uniq" ON "mailturns_draft_workings" ("draft_id", "working_id");
CREATE INDEX "mailturns_draft_workings_draft_id_8061eac6" ON "mailturns_draft_workings" ("draft_id");
CREATE INDEX "mailturns_draft_workings_working_id_6120240d" ON "mailturns_draft_workings" ("working_id");
CREATE INDEX "mailturns_entry_span_id_e1a372b0" ON "mailturns_entry" ("span_id");
CREATE INDEX "mailturns_entry_part_id_39d218f6" ON "mailturns_entry" ("part_id");
CREATE INDEX "mailturns_entry_reply_id_a98dab7f" ON "mailturns_entry" ("reply_id");
CREATE INDEX "mailturns_entry_npc_id_fcc0ebc2" ON "mailturns_entry" ("npc_id");
CREATE UNIQUE INDEX "mailturns_reply_workings_reply_id_working_id_4a8d4ebe_uniq" ON "mailturns_reply_workings" ("reply_id", "working_id");
CREATE INDEX "mailturns_reply_workings_reply_id_aaef7ce9" ON "mailturns_reply_workings" ("reply_id");
CREATE INDEX "mailturns_reply_workings_working_id_1a6c7c29" ON "mailturns_reply_workings" ("working_id");
CREATE UNIQUE INDEX "mailturns_rulerequest_settled_by_rulerequest_id_working_id_3a347f10_uniq" ON "mailturns_rulerequest_settled_by" ("rulerequest_id", "working_id");
CREATE INDEX "mailturns_rulerequest_settled_by_rulerequest_id_af2257ed" ON "mailturns_rulerequest_settled_by" ("rulerequest_id");
CREATE INDEX "mailturns_rulerequest_settled_by_working_id_b20bd2ae" ON "mailturns_rulerequest_settled_by" ("working_id");
CREATE INDEX "mailturns_rulerequest_after_id_af96fb5f" ON "mailturns_rulerequest" ("after_id");
CREATE INDEX "mailturns_rulerequest_character_id_af33512b" ON "mailturns_rulerequest" ("character_id");
CREATE INDEX "mailturns_rulerequest_submission_id_e242f233" ON "mailturns_rulerequest" ("submission_id");
CREATE INDEX "mailturns_rulerequest_draft_id_cb93972f" ON "mailturns_rulerequest" ("draft_id");
CREATE INDEX "mailturns_rulerequest_reply_id_8607669b" ON "mailturns_rulerequest" ("reply_id");
CREATE INDEX "mailturns_rulerequest_span_id_54c80ecc" ON "mailturns_rulerequest" ("span_id");
CREATE INDEX "mailturns_told_message_id_0d548aef" ON "mailturns_told" ("message_id");
CREATE INDEX "mailturns_told_question_id_b8df8382" ON "mailturns_told" ("question_id");
CREATE INDEX "told_in_a_turn" ON "mailturns_told" ("character_id", "turn");
CREATE UNIQUE INDEX "mailturns_reply_put_off_reply_id_character_id_041e86f8_uniq" ON "mailturns_reply_put_off" ("reply_id", "character_id");
CREATE INDEX "mailturns_reply_put_off_reply_id_fc93acdb" ON "mailturns_reply_put_off" ("reply_id");
CREATE INDEX "mailturns_reply_put_off_character_id_660e9caa" ON "mailturns_reply_put_off" ("character_id");
CREATE INDEX "mailturns_pastimport_author_id_cfc78385" ON "mailturns_pastimport" ("author_id");
CREATE INDEX "mailturns_pastimport_campaign_id_12359d64" ON "mailturns_pastimport" ("campaign_id");
CREATE UNIQUE INDEX "mailturns_pastimport_files_pastimport_id_attachment_id_4f4b68c5_uniq" ON "mailturns_pastimport_files" ("pastimport_id", "attachment_id");
CREATE INDEX "mailturns_pastimport_files_pastimport_id_0b179921" ON "mailturns_pastimport_files" ("pastimport_id");
CREATE INDEX "mailturns_pastimport_files_attachment_id_690c4ab0" ON "mailturns_pastimport_files" ("attachment_id");
CREATE UNIQUE INDEX "mailturns_pastimport_made_pastimport_id_character_id_739deb31_uniq" ON "mailturns_pastimport_made" ("pastimport_id", "character_id");
CREATE INDEX "mailturns_pastimport_made_pastimport_id_2e6d4540" ON "mailturns_pastimport_made" ("pastimport_id");
CREATE INDEX "mailturns_pastimport_made_character_id_1993e7d6" ON "mailturns_pastimport_made" ("character_id");
CREATE UNIQUE INDEX "mailturns_pastimport_seated_pastimport_id_character_id_2fed1e69_uniq" ON "mailturns_pastimport_seated" ("pastimport_id", "character_id");
CREATE INDEX "mailturns_pastimport_seated_pastimport_id_7cc37bd3" ON "mailturns_pastimport_seated" ("pastimport_id");
CREATE INDEX "mailturns_pastimport_seated_character_id_1c63eb8b" ON "mailturns_pastimport_seated" ("character_id");
CREATE INDEX "mailturns_pastlisting_character_id_e5bafce2" ON "mailturns_pastlisting" ("character_id");
CREATE INDEX "mailturns_pastlisting_run_id_8c84d572" ON "mailturns_pastlisting" ("run_id");
CREATE INDEX "mailturns_pastmail_answers_id_175d2e8b" ON "mailturns_pastmail" ("answers_id");
CREATE INDEX "mailturns_pastmail_player_id_b2a7669d" ON "mailturns_pastmail" ("player_id");
CREATE INDEX "mailturns_pastmail_run_id_b382e1bf" ON "mailturns_pastmail" ("run_id");
CREATE UNIQUE INDEX "mailturns_pastmail_files_pastmail_id_attachment_id_bbe796f8_uniq" ON "mailturns_pastmail_files" ("pastmail_id", "attachment_id");
CREATE INDEX "mailturns_pastmail_files_pastmail_id_8ee7c41a" ON "mailturns_pastmail_files" ("pastmail_id");
CREATE INDEX "mailturns_pastmail_files_attachment_id_18a006ca" ON "mailturns_pastmail_files" ("attachment_id");
CREATE UNIQUE INDEX "one_open_part" ON "mailturns_part" ("character_id") WHERE "is_open";
CREATE INDEX "mailturns_part_turn_id_24c0f0c7" ON "mailturns_part" ("turn_id");
CREATE INDEX "mailturns_message_campaign_id_2e789199" ON "mailturns_message" ("campaign_id");
CREATE INDEX "mailturns_submission_part_id_d1fd6fe1" ON "mailturns_submission" ("part_id");
CREATE INDEX "mailturns_replyversion_part_id_7e1a2974" ON "mailturns_replyversion" ("part_id");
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
CREATE UNIQUE INDEX "told_indexed_once" ON "desk_searchentry" ("told_id") WHERE "told_id" IS NOT NULL;
CREATE UNIQUE INDEX "span_indexed_once" ON "desk_searchentry" ("span_id") WHERE "span_id" IS NOT NULL;
CREATE UNIQUE INDEX "version_indexed_once" ON "desk_searchentry" ("version_id") WHERE "version_id" IS NOT NULL;
CREATE INDEX "timelines_news_campaign_id_0fecc42c" ON "timelines_news" ("campaign_id");
CREATE INDEX "timelines_news_span_id_936f15a7" ON "timelines_news" ("span_id");
CREATE UNIQUE INDEX "one_on_its_way" ON "mailturns_draft" ("turn_id") WHERE "send_at" IS NOT NULL;
CREATE INDEX "mailturns_draft_send_at_98e22c35" ON "mailturns_draft" ("send_at");
CREATE INDEX "mailturns_draft_author_id_02a5e129" ON "mailturns_draft" ("author_id");
CREATE INDEX "mailturns_draft_mail_id_27b91eb7" ON "mailturns_draft" ("mail_id");
CREATE INDEX "mailturns_draft_turn_id_685f7e8d" ON "mailturns_draft" ("turn_id");
CREATE UNIQUE INDEX "mailturns_reply_events_reply_id_news_id_3f653d54_uniq" ON "mailturns_reply_events" ("reply_id", "news_id");
CREATE INDEX "mailturns_reply_events_reply_id_0d833a91" ON "mailturns_reply_events" ("reply_id");
CREATE INDEX "mailturns_reply_events_news_id_8c72b0a2" ON "mailturns_reply_events" ("news_id");
CREATE INDEX "mailturns_npcchange_appearance_id_203142c6" ON "mailturns_npcchange" ("appearance_id");
CREATE INDEX "mailturns_npcchange_npc_id_805a5bc4" ON "mailturns_npcchange" ("npc_id");
CREATE INDEX "mailturns_npcchange_reply_id_d149d2e6" ON "mailturns_npcchange" ("reply_id");
CREATE INDEX "mailturns_npcchange_typed_for_id_2bff369f" ON "mailturns_npcchange" ("typed_for_id");
CREATE INDEX "mailturns_entry_thread_id_c48bab95" ON "mailturns_entry" ("thread_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "timelines_plan_campaign_id_32c1ca0d" ON "timelines_plan" ("campaign_id");
CREATE INDEX "timelines_plan_meeting_id_50be10cd" ON "timelines_plan" ("meeting_id");
COMMIT;
