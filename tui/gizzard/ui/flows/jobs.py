"""Everything that a GM can do from the board, under the words that they would use for it."""

from typing import Literal, NamedTuple

Needs = Literal[
    "", "someone", "needs", "reptile", "fight", "dead", "away", "ailing", "stores", "groups",
    "no thirst", "supplies", "tables", "work",
]  # fmt: skip
"""What a job needs before it can be done."""


class Job(NamedTuple):
    action: str  # This is one of the board's actions, or a colon and a command to play.
    label: str
    about: str
    words: str  # The search knows the job by these as well.
    needs: Needs = ""
    listed: bool = True  # If not, only a search finds it.


FOR_THE_SELECTED = (
    Job("activity", "March or work", "Travel, climb or make any other effort.",
        "activity act march marching walk hike trek journey travel ride run climb swim dig chop "
        "hunt forage fish labour labor exert spend cost calories effort exercise fatigue "
        "tired row sail build", "work"),
    Job("eat", "Eat or drink", "Have a meal, from the stores or not.",
        "feed food meal dinner lunch breakfast supper snack ration water hungry hunger cook",
        "needs"),
    Job("rank", "Try a task", "Pick a lock, or make any other check.",
        "rank check skill test lock lockpick pick picking lockpicking attempt difficulty bonus "
        "penalty save challenge sneak persuade search trap stealth perception roll door darkness",
        "someone"),
    Job("hurt", "Hurt", "Take off hit points.",
        "damage wound hit attack strike injure harm hp stab shoot nonlethal", "someone"),
    Job("heal", "Heal", "Give back hit points.", "cure potion bandage mend recover hp", "someone"),
    Job("effect", "Give an effect", "Stun, poison, burn or bless, for a time.",
        "condition status dose poison venom drug stun spell buff curse disease torch unconscious "
        "sick blind prone bite sting toxin bleed bleeding burning fire acid choke drown suffocate "
        "fever ongoing persistent damage paralysed paralyzed frightened", "someone"),
    Job("cure", "End an effect", "Cure a coma, a poison or a drain.",
        "cure wake antidote dispel condition", "ailing"),
    Job("go", "Go somewhere", "Split the party, or leave it.",
        "move place split leave away absent separate location cave scout", "someone"),
    Job("back", "Bring back", "Rejoin the party.", "return rejoin come home reunite", "away"),
    Job("revive", "Bring back to life", "Raise someone who has died.", "revive resurrect", "dead"),
    Job("override", "Change their numbers", "Set their needs, hit points or scores.",
        "set edit override adjust sheet stats hp con str dex insulation clothes armour armor "
        "reptile heavy level stat strength dexterity constitution score ability abilities "
        "wisdom wis intelligence int modifier", "someone"),
    Job("level", "Raise or lower exhaustion", "Or any other effect that has levels.",
        "exhausted stack condition level", "someone", False),
    Job("appetite", "Set their appetite", "A mule may eat four portions at a meal.",
        "large big size horse mule giant animal beast", "needs", False),
    Job("rename", "Rename", "Give them another name.", "name typo", "someone", False),
    Job("hide", "Hide or reveal", "Keep them from the players, or stop.",
        "secret hidden show invisible", "someone", False),
    Job("kill", "Kill", "Mark them as dead.", "die dead death slay", "someone", False),
    Job("remove", "Remove", "Take them out of the campaign.", "delete drop", "someone", False),
)  # fmt: skip
HEAT = (
    Job("tap", "Tap a point of heat", "Make a task one rank easier.", "spend coin flip", "reptile"),
    Job("bask", "Bask or take shade", "Warm or chill them, slowly or at once.",
        "sun sunbathe expose exposure heat cool chill cold ice blast fire campfire shelter",
        "reptile"),
)  # fmt: skip
FIGHT = (
    Job("turn", "End the turn", "Go on to the next fighter.",
        "next round pass reptile", "fight"),
    Job("fight", "Start a fight", "Name the enemies, and roll initiative.",
        "combat battle attack ambush encounter initiative bandit monster enemy goblin end finish "
        "surprise",
        "someone"),
    Job("order", "Change the turn order", "Delay, join or leave the fight.",
        "initiative delay join leave flee hold reinforcements", "fight"),
    Job("initiative", "Roll initiative again", "The new order starts with the next round.",
        "reroll", "fight"),
    Job("enemies", "Add enemies or NPCs", "They can be hurt, but never go hungry.",
        "bandit monster npc foe enemy extra guard goblin orc wolf creature mob villain minion"),
    Job("roll", "Roll dice", "Roll anything, for your eyes only.", "d20 d6 random die"),
    Job("roll_table", "Roll on a table", "What its row says then happens.",
        "random encounter weather", "tables"),
)  # fmt: skip
END_THE_FIGHT = Job("fight", "End the fight", "The effort makes each fighter hungrier.", "")
WORLD = (
    Job("day", "Sleep until morning", "The day ends, and everyone is hungrier.",
        "end day night camp rest bed next tomorrow dawn overnight long upkeep"),
    Job("skip", "Pass time", "Wait some hours, or many days.",
        "wait skip hour day week month downtime rest nap later forward clock short"),
    Job("briskly", "Pass time briskly", "Do not stop for hunger or a collapse.",
        "fast quickly hurry season forward skip", listed=False),
    Job("ambient", "Set the temperature", "Everywhere, or for one character.",
        "weather ambient climate cold hot warm freeze freezer fridge chill heat snow rain sun "
        "desert winter summer night air oven storm blizzard ice cool down reptile lizard"),
    Job("calendar", "See the calendar", "What is planned, and when.",
        "plans schedule upcoming coming due agenda timeline cancel drop date", listed=False),
    Job("schedule", "Plan something for later", "It happens by itself when its time comes.",
        "schedule event future harvest raid timer countdown deadline alarm repeat every calendar "
        "refugees arrive", listed=False),
    Job("weather", "Roll the weather daily", "Use a season, or a table of your own.",
        "random seasons spring summer autumn winter automatic", listed=False),
    Job("table", "Make a random table", "Say what happens on each roll.", "new encounter chart",
        listed=False),
    Job("stock", "Stock food", "Put portions in the larder.",
        "larder buy supplies provisions rations inventory loot add store water pack shop"),
    Job("supply", "Count a supply", "Torches, gold, air or anything but food.",
        "supplies new define stock air oxygen fuel torch arrow ammunition ammo firewood oil track "
        "gold coin money silver treasure gem potion item gear darkness dark light lantern candle",
        listed=False),
    Job("use", "Use a supply", "Take some from the stores.",
        "supplies spend consume torch arrow fuel", "supplies"),
    Job("lose", "Lose some of the stores", "Take a number, a roll or a share from the larder.",
        "loss lost steal stolen theft thieves raid rats rot burnt percent percentage half destroy",
        "stores", False),
    Job("routine", "Set daily rations", "Say what is done and eaten each day.",
        "routine ration diet portions automatic every habit as needed enough", "needs"),
    Job("stores", "Share out food", "See who holds what, and move it.",
        "stores give hand inventory pack larder spoil trade transfer", "stores", False),
    Job("define", "New food or activity", "Say what it gives, or what it costs.",
        "define custom invent create", "needs", False),
    Job("finding", "Hunt or forage for food", "Set up work that brings in food.",
        "find finding hunter hunting fish fishing gather trap berries game", "needs", False),
    Job("define_effect", "New effect for the rules", "Say once what it does, and how often.",
        "define custom invent create condition poison disease", listed=False),
    Job("unstock", "Stop counting a food", "It leaves the stores, and never runs out.",
        "unstock unlimited", "stores", False),
    Job("outlook", "See the forecast", "How long will food last? Who starves?",
        "outlook predict future survive last risk what if chart", listed=False),
    Job("odds", "See one character's odds", "How likely are they to starve or fall?",
        "probability chance forecast torpor shock", "someone", False),
    Job("plan", "Plan food for a journey", "Find how many meals to pack.",
        "planner trip expedition carry rations", "needs", False),
    Job("routines", "See everyone's routines", "Set them by group.", "rations", listed=False),
)  # fmt: skip
PARTY = (
    Job("add", "Add a character", "Make a member of the party.",
        "new create make player pc hero reptile lizard person party join"),
    Job("party", "Select everyone", "The next keys act on the whole party.",
        "all party whole everybody", "someone"),
    Job("mark", "Select several", "Mark this one, and then others.",
        "mark multiple tick choose", "someone"),
    Job("group", "Make or select a group", "Give several characters one name.", "team squad",
        "someone", False),
    Job("ungroup", "Disband a group", "Its members stay in the campaign.", "ungroup team squad",
        "groups", False),
    Job("import", "Import a spreadsheet", "Bring in a party or supplies.",
        "csv excel xlsx sheet file", listed=False),
)  # fmt: skip
MISTAKES = (
    Job("undo", "Undo", "Take back the last thing that you did.",
        "mistake oops wrong revert cancel"),
    Job("redo", "Redo", "Bring back what was undone.", "again", listed=False),
    Job("log", "Fix an earlier mistake", "Change anything in the log.",
        "log history correct amend edit wrong error forgot forgotten insert retcon reroll typo "
        "roll dice"),
    Job("repeat", "Do that again", "Do it for whoever is selected now.", "repeat",
        listed=False),
)  # fmt: skip
TABLE = (
    Job("dice", "Use real dice", "Roll real dice, and type in each result.",
        "physical table own manual roll auto automatic computer"),
    Job("own_dice", "Let only some use real dice", "Gizzard rolls for all but the selected.",
        "physical own", "someone", False),
    Job("share", "Share with the players", "Give each a page on their phone.",
        "phone mobile tablet tv television screen qr link web wifi"),
    Job("say", "Tell the players something", "Put a line in the log that they can read.",
        "say announce narrate message aloud", listed=False),
    Job("note", "Write a note", "Jot down XP, a clue or anything else.",
        "journal memo reminder secret comment experience quest loot treasure gold"),
    Job("chapter", "Start a new chapter", "A chapter is one game night.", "session",
        listed=False),
    Job("recap", "Read the recap", "The story so far, to read out or copy.",
        "summary story previously export print", listed=False),
    Job("replay", "Look back over the campaign", "Step through it, with charts.",
        "replay watch history timeline rewind past graph", listed=False),
    Job("rules", "Change the rules", "Add a rulebook, or set house rules.",
        "house rule settings options need air oxygen light system dicepool homebrew difficulty"),
    Job(":rulebook thirst", "Add thirst", "Track water as well as food.",
        "water drink dehydration thirsty", "no thirst", False),
    Job("rule", "Change a house rule", "Pick one from a short list.", "heat system", listed=False),
    Job("rulebook", "Edit the whole rulebook", "Add a need of your own, such as air.",
        "oxygen light sanity custom table text", listed=False),
    Job("open", "New or other campaign", "Start a campaign, or open one.",
        "load switch game demo sequel file"),
    Job("saveas", "Save a copy", "Play is always saved. This is a second file.",
        "backup saveas file keep", listed=False),
    Job("reload", "Open the file again", "Take it as it is on disk.", "reload", listed=False),
    Job("density", "Change the layout", "Give each character more or less room.",
        "compact cards zoom size", listed=False),
    Job("sort", "Sort by need", "Put whoever is worst off first.", "order hungry worst",
        listed=False),
    Job("unfold", "Unfold a long entry", "Show all of it in the log.", "expand details",
        listed=False),
    Job("theme", "Dark or light theme", "Switch between the two.", "colour color", listed=False),
    Job("themes", "Choose a theme", "Pick from all of them.", "colours colors", listed=False),
    Job("command", "Type a command", "For those who know the words.", "prompt", listed=False),
    Job("help", "Help", "See how to do things, and the rules.", "keys manual guide tutorial learn"),
    Job("quit", "Quit", "Everything is saved already.", "exit close leave stop save end session"),
)  # fmt: skip
