#pragma once

#include "ui/editor/player.h"
#include "ui/editor/tools/tool_box.h"
#include "ui/export/export_commands.h"
#include "ui/file/file_commands.h"
#include "ui/file/recovery_commands.h"
#include "ui/import/open_commands.h"

#include <QMainWindow>

class QHBoxLayout;
class QTabWidget;

namespace mazewright {

class StepCaptionWidget;
class CheckPanel;
class GeneratePanel;
class View3DPanel;
class SolvePanel;
class TimelineBar;
class View2D;
class View3D;

/// Lays out the views and panels of one `Editor`. Its actions are created in menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Editor& editor() { return editor_; }
    ToolBox& tools() { return tools_; }
    Player& player() { return player_; }
    View3DPanel& view3DPanel() { return *view3DPanel_; }
    FileCommands& fileCommands() { return fileCommands_; }
    ExportCommands& exportCommands() { return exportCommands_; }
    OpenCommands& openCommands() { return openCommands_; }
    RecoveryCommands& recoveryCommands() { return recoveryCommands_; }
    View2D& view2D() { return *view2D_; }
    View3D& view3D() { return *view3D_; }
    GeneratePanel& generatePanel() { return *generatePanel_; }
    SolvePanel& solvePanel() { return *solvePanel_; }
    TimelineBar& timelineBar() { return *timelineBar_; }

    void addWidgetBelowViews(QWidget* bar);
    void setViewsVisible(bool is2DVisible, bool is3DVisible);
    /// Zooms the focused view, or the only visible one.
    void zoomBy(double factor);
    void showCompareDialog();
    void showRepairPreviewInCheckPanel(bool perfect);
    /// Cancels the first active operation of: task, game, drag, repair proposal, selection and
    /// replay.
    void cancelCurrentOperation();
    /// Saves geometry, dock, splitter and tab state to QSettings.
    void saveLayoutToSettings();

signals:
    void languageChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    explicit MainWindow(AlgorithmResult initialResult);
    QWidget* createCentralWidget();
    QDockWidget* createSettingsDock();
    void updatePlayModeLayout(QWidget* editControls, QWidget* playBar);
    void restoreLayoutFromSettings();
    void updateReplayCaption();
    void updateWindowTitle();
    void waitForExportThenConfirmClose();

    Editor editor_;
    ToolBox tools_;
    Player player_;
    FileCommands fileCommands_;
    ExportCommands exportCommands_;
    NoticeBar* noticeBar_;
    OpenCommands openCommands_;
    RecoveryCommands recoveryCommands_;
    View2D* view2D_;
    View3D* view3D_;
    GeneratePanel* generatePanel_;
    SolvePanel* solvePanel_;
    CheckPanel* checkPanel_;
    View3DPanel* view3DPanel_;
    TimelineBar* timelineBar_;
    StepCaptionWidget* caption_;
    QTabWidget* tabs_;
    QHBoxLayout* captionRow_ = nullptr;
    /// Exists while closing waits for an export. Destroying it keeps the window open.
    std::unique_ptr<QObject> closeRequest_;
    bool isSafeToClose_ = false;
    std::function<void()> restoreLayout_; ///< Set while the play mode layout is active.
};

} // namespace mazewright
