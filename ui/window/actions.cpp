#include "ui/window/actions.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QUndoGroup>
#include <span>

#include "core/puzzle/deduction.h"
#include "ui/text.h"
#include "ui/window/appearance.h"

namespace bricklayer {
namespace {

using Keys = QKeySequence;

QAction* addCommand(QMenu& menu, const char* name, const char* text, const QList<QKeySequence>& keys = {},
                    const char* tip = "") {
    QAction* const action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setStatusTip(tip);
    const QString help = *tip != 0 ? tip : action->iconText();
    action->setToolTip(keys.isEmpty() ? help
                                      : QString("%1 (%2)").arg(help, keys.front().toString(QKeySequence::NativeText)));
    return action;
}

QAction* addSwitch(QMenu& menu, const char* name, const char* text, const char* key, bool isOn, const char* tip = "") {
    QAction* const action = addCommand(menu, name, text, {QKeySequence(key)}, tip);
    const QString setting = QString("view/") + name;
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, isOn).toBool());
    QObject::connect(action, &QAction::toggled, [setting](bool checked) { QSettings().setValue(setting, checked); });
    return action;
}

QActionGroup* addChoices(QMenu& parent, const char* name, const char* title, std::span<const StyleChoice> choices,
                         int usual) {
    QMenu* const menu = parent.addMenu(title);
    auto* const group = new QActionGroup(menu);
    const QString setting = QString("view/") + name;
    for (const StyleChoice& choice : choices) {
        QAction* const action = group->addAction(menu->addAction(toQt(choice.title)));
        action->setObjectName(toQt(choice.option));
        action->setCheckable(true);
        if (QSettings().value(setting) == action->objectName()) action->setChecked(true);
    }
    if (group->checkedAction() == nullptr) group->actions()[usual]->setChecked(true);
    QObject::connect(group, &QActionGroup::triggered,
                     [setting](QAction* action) { QSettings().setValue(setting, action->objectName()); });
    return group;
}

QAction* withGlyph(QAction* action, Glyph glyph) {
    action->setIcon(glyphIcon(glyph));
    action->setIconVisibleInMenu(false);
    return action;
}

}  // namespace

Actions::Actions(QMainWindow& window, QUndoGroup& undoGroup) {
    QMenuBar& bar = *window.menuBar();
    addFileMenu(*bar.addMenu("&File"));
    addEditMenu(*bar.addMenu("&Edit"), undoGroup);
    addWallsMenu(*bar.addMenu("&Walls"));
    addViewMenu(*bar.addMenu("&View"));
    addSearchMenu(*bar.addMenu("&Search"));
    addHelpMenu(*bar.addMenu("&Help"));
    // The window holds them too, so that their shortcuts need no menu.
    for (const QMenu* const menu : bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        window.addActions(menu->actions());
}

void Actions::addFileMenu(QMenu& file) {
    newPuzzle = addCommand(file, "newPuzzle", "&New Puzzle", {Keys::New},
                           "A partly laid wall of the chosen order, with exactly one answer");
    constexpr std::array<StyleChoice, 3> levels{
        {{levelNames[0], "Easy"}, {levelNames[1], "Medium"}, {levelNames[2], "Hard"}}};
    level = addChoices(file, "level", "Puzzle &Level", levels, int(Level::Medium));
    deal = addCommand(file, "deal", "&Deal Rows", {Keys("Ctrl+Shift+N")},
                      "Free play: shuffled rows of the chosen bricks, to sort by hand");
    open = addCommand(file, "open", "&Open…", {Keys::Open});
    recent = file.addMenu("Open &Recent");
    file.addSeparator();
    save = addCommand(file, "save", "&Save Wall As…", {Keys::Save});
    exportWalls =
        addCommand(file, "export", "&Export…", {Keys("Ctrl+E")}, "Export one wall or several, as pictures or data");
    print = addCommand(file, "print", "&Print…", {Keys::Print}, "Print a worksheet, a sheet of walls or a poster");
    file.addSeparator();
    quit = addCommand(file, "quit", "&Quit", {Keys("Ctrl+Q")});
}

void Actions::addEditMenu(QMenu& edit, QUndoGroup& undoGroup) {
    undo = undoGroup.createUndoAction(&edit, "&Undo");
    redo = undoGroup.createRedoAction(&edit, "&Redo");
    undo->setShortcuts(Keys::Undo);
    redo->setShortcuts({Keys("Ctrl+Shift+Z"), Keys("Ctrl+Y")});
    edit.addActions({undo, redo});
    edit.addSeparator();
    copyPicture = addCommand(edit, "copyPicture", "&Copy as Picture", {Keys::Copy});
    copyText = addCommand(edit, "copyText", "Copy as &Text", {Keys("Ctrl+Shift+C")});
    paste = addCommand(edit, "paste", "P&aste", {Keys::Paste}, "Add the walls on the clipboard to the gallery");
    edit.addSeparator();
    pinBrick = addCommand(edit, "pinBrick", "Pin &Brick", {Keys("Ctrl+K")},
                          "Pin the brick that was last pointed at, or let it go");
    pinRow = addCommand(edit, "pinRow", "Pin Ro&w", {Keys("Ctrl+Shift+K")}, "Pin that brick's row, or let it go");
    unpinAll = addCommand(edit, "unpinAll", "U&npin All");
    edit.addSeparator();
    hint =
        addCommand(edit, "hint", "Hint", {Keys("Ctrl+I")}, "Show one forced step or a mistake; again, make that move");
    repair = addCommand(edit, "repair", "Re&pair", {Keys("Ctrl+R")},
                        "Finish the wall from here, and mark the bricks that moved");
}

void Actions::addWallsMenu(QMenu& walls) {
    previous = withGlyph(addCommand(walls, "previous", "&Previous", {Keys("Alt+Left")}), Glyph::Previous);
    next = withGlyph(addCommand(walls, "next", "&Next", {Keys("Alt+Right")}), Glyph::Next);
    live = addCommand(walls, "live", "&Live", {Keys("F7")}, "Show a run's new walls as they come");
    walls.addSeparator();
    star = withGlyph(addCommand(walls, "star", "&Star", {Keys("Ctrl+B")}, "A starred wall stays in the gallery"),
                     Glyph::Star);
    gallery = withGlyph(addCommand(walls, "gallery", "&Gallery", {Keys("F8")}, "Show the walls as thumbnails"),
                        Glyph::Gallery);
    walls.addSeparator();
    replay = addCommand(walls, "replay", "&How Was This Found?", {Keys("Ctrl+H")},
                        "Replay the attempt that found this wall");
    watch = addCommand(walls, "watch", "&Watch", {Keys("Ctrl+T")}, "Play the search move by move");
    step = withGlyph(addCommand(walls, "step", "One &Move", {Keys("F10")}), Glyph::Step);
    skip = withGlyph(addCommand(walls, "skip", "Skip to the &End", {Keys("Ctrl+F10")}), Glyph::Skip);
    closeWatch = withGlyph(addCommand(walls, "closeWatch", "Stop Wat&ching", {Keys("Ctrl+W")}), Glyph::Close);
    closeWatch->setIconText("Close");
    replay->setIconText("How was this found?");
    for (QAction* const action : {live, star, gallery, watch}) action->setCheckable(true);
}

void Actions::addViewMenu(QMenu& view) {
    zoomIn = withGlyph(addCommand(view, "zoomIn", "Zoom &In", {Keys::ZoomIn, Keys("Ctrl+=")}), Glyph::ZoomIn);
    zoomOut = withGlyph(addCommand(view, "zoomOut", "Zoom &Out", {Keys::ZoomOut}), Glyph::ZoomOut);
    fit = withGlyph(addCommand(view, "fit", "&Fit", {Keys("Ctrl+0")}, "Show the whole wall"), Glyph::Fit);
    view.addSeparator();
    fold = withGlyph(
        addSwitch(view, "fold", "Fol&d into Strips", "Ctrl+D", false, "Wrap the wall into strips, as text wraps"),
        Glyph::Fold);
    ring = addSwitch(view, "ring", "Corrals as &Rings", "Ctrl+G", false);
    labels = addSwitch(view, "labels", "&Lengths", "Ctrl+L", true);
    guides = addSwitch(view, "guides", "Ruler and &Joint Owners", "Ctrl+J", true);
    animate = addSwitch(view, "animate", "&Animate", "Ctrl+M", true, "Let bricks slide from one wall to the next");
    colouring = addChoices(view, "colouring", "&Colours", colourings, int(Style().colouring));
    ramp = addChoices(view, "ramp", "&Palette", ramps, int(Style().ramp));
    theme = addChoices(view, "theme", "&Theme", themes, int(Theme::System));
    view.addSeparator();
    present =
        withGlyph(addCommand(view, "present", "Pre&sent", {Keys("F11")}, "Show the wall alone, on the whole screen"),
                  Glyph::Present);
    present->setCheckable(true);
    panels = view.addMenu("Pa&nels");
    resetLayout = addCommand(view, "resetLayout", "R&eset Layout");
}

void Actions::addSearchMenu(QMenu& search) {
    start = withGlyph(addCommand(search, "start", "&Start", {Keys("F5"), Keys("Ctrl+Return")}), Glyph::Start);
    startToFile = addCommand(search, "startToFile", "Start to &File…", {Keys("Ctrl+F5")},
                             "Start, and write every wall to a file");
    resume = addCommand(search, "resume", "&Resume…", {Keys("Ctrl+Shift+F5")},
                        "Go on with a run to a file from where it ended");
    again = withGlyph(
        addCommand(search, "again", "Run &Again", {Keys("Ctrl+Shift+R")}, "Run the last search again, with its seed"),
        Glyph::Again);
    countSeries = addCommand(search, "countSeries", "&Count from 2 to n", {},
                             "Fill the table of counts, and estimate what is too large");
    pause = withGlyph(addCommand(search, "pause", "&Pause", {Keys("F6")}), Glyph::Pause);
    pause->setCheckable(true);
    stop = withGlyph(addCommand(search, "stop", "S&top", {Keys("Esc"), Keys("Shift+F5")}), Glyph::Stop);
    search.addSeparator();
    tune = addCommand(search, "tune", "T&une", {}, "Measure each workgroup size on this job, and choose the fastest");
}

void Actions::addHelpMenu(QMenu& help) {
    manual = addCommand(help, "manual", "&Manual", {Keys("F1")});
    shortcuts = addCommand(help, "shortcuts", "&Shortcuts", {Keys("Ctrl+F1")});
    explain = addCommand(help, "explain", "About the &Puzzle");
    about = addCommand(help, "about", "&About Bricklayer");
}

int chosenIndex(const QActionGroup& group) { return int(group.actions().indexOf(group.checkedAction())); }

}  // namespace bricklayer
