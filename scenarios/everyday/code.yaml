description: tools, databases and projects
names: [Zorvix, Quillbase, Fennrix, Tavrosk, Lumendra, Kribbel, Dravix, Morphane]
small_talk:
  - Tabs or spaces?
  - Whichever the project already uses.
  - Boring. Why is it called a bug?
  - Engineers used the word long before computers.
  - What's the difference between merge and rebase?
  - Merge joins two histories, and rebase replays one on the other.
  - Why is 0.1 + 0.2 not 0.3?
  - Neither has an exact binary form.
  - Is it "sequel" or S-Q-L?
  - Both are common.
  - Ok ty!
  - Any time.
chats:
  doubt:
    - ask: Where is the user's app hosted?
      turns: ["[I think |]my app runs on {name} Cloud. How do people find the region?",
              "It is usually in the dashboard's URL."]
    - ask: What is wrong with the user's service?
      turns: ["My {name} service [might have|has] a memory leak. What's a good first step?",
              "Compare two heap snapshots."]
  plan:
    - ask: Which database does the user use?
      turns: ["[I'm going to migrate|I've migrated] my app to {name}. How should backups be tested?",
              "Restore one to a spare machine."]
    - ask: Which language does the user write in?
      turns: ["I [plan to write|write] my backend in {name}. Are linters worth the hassle?",
              "Yes, especially when run on save."]
  relative-date:
    - ask: When did the user release their library?
      turns: ["I released my {name} library [two days ago|on 7 March 2026]. What belongs in a changelog?",
              "Whatever a user would notice."]
    - ask: When does the user's licence expire?
      turns: ["My {name} licence expires [next week|on 17 March 2026]. How do people export their settings?",
              "Look for a settings file in the home folder."]
  someone-else:
    - ask: Which editor does the user use?
      turns: ["[My teammate uses|I use] the {name} editor. Why would line endings keep changing?",
              "Check git's autocrlf setting."]
    - ask: Which project does the user maintain?
      turns: ["[My brother maintains|I maintain] the {name} compiler. How do sponsorships work?",
              "People pledge a monthly sum through a platform."]
  denial:
    - ask: Which framework does the user use?
      turns: ["I [don't use|use] {name}. What's the simplest way to serve static files?",
              "Any plain web server will do."]
    - ask: What access does the user have?
      turns: ["Heads up, I [don't have|have] admin access to {name}. Where do audit logs usually live?",
              "Under the security settings."]
  what-if:
    - ask: Which database does the user use?
      turns: ["I write Go. [Assume I stored|I store] my orders in {name}. Would an index speed up lookups?",
              "Yes, on the column that is filtered."]
    - ask: What hardware does the user own?
      turns: ["I run Linux. [What if I had|I have] a {name} GPU[?|.] Would drivers be a pain?",
              "Less than they used to be."]
  suggestion:
    - ask: Which test runner does the user use?
      turns: ["I write Python. Why are test suites always so slow?",
              "Run your tests with {name}, which skips the unchanged ones.",
              "Hm, [neat idea|I already run my tests with {name}].",
              "Profiling the fixtures helps too."]
    - ask: Where does the user keep secrets?
      turns: ["I'm a backend developer. Where should API keys live?",
              "Keep them in {name} Vault and out of the repo.",
              "Yeah, [fair point|I already keep them in {name} Vault].",
              "Rotate them now and then."]
  end:
    - ask: Which rota is the user on?
      turns: ["I'm covering on-call for {name}[ for two weeks|]. How do people cut alert noise?",
              "Page only on what users can feel."]
    - ask: Which database does the user use?
      turns: ["I'm using {name} as my database[ until the migration is done|]. Is connection pooling a must?",
              "Under any real load, yes."]
  short-answer:
    - ask: Which CI service does the user use?
      turns: ["Can you write a CI config?",
              "Are you building on {name}?",
              "[Only|I'm building on {name} only] until April.",
              "Then put the steps in a plain script."]
    - ask: Which package manager does the user use?
      turns: ["How does pinning a dependency work?",
              "Do you use {name}?",
              "[Nope|I don't use {name}].",
              "Then give an exact version in the manifest."]
  buried:
    - ask: Which project does the user work on?
      turns: ["Btw I'm working on the {name} parser until June. Is recursion slow?",
              "Rarely enough to matter."]
    - ask: Where is the user's site hosted?
      turns: ["Oh, I'm hosting my site on {name} until October. What's a CNAME?",
              "An alias from one name to another."]
