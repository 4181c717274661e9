#pragma once

#include "mazecore/edit/resize.h"
#include "mazecore/generate/generation_spec.h"
#include "ui/editor/algorithm_result.h"

#include <QObject>

namespace mazewright {

class Editor;

/// What the Generate panel edits.
struct GeneratePanelState {
    GenerationSpec spec{};
    bool keepsSeed = false;
    bool isAnimated = false;
    std::optional<Error> inputError{}; ///< Set while a field's text is not a valid value.
};

/// Owns the editor's generation settings, synchronizes them with the document, and starts all
/// generation tasks.
class GenerationController : public QObject {
    Q_OBJECT

public:
    explicit GenerationController(Editor& editor);

    const GeneratePanelState& panelState() const { return panelState_; }
    void setPanelState(GeneratePanelState settings) { panelState_ = std::move(settings); }

    /// Returns the settings plus the document's locks and endpoint overrides. Throws `Error` if
    /// they do not define a valid grid.
    GenerationSpec createGenerationSpecFromPanelState() const;
    /// Like `createGenerationSpecFromPanelState`, but emits `errorOccurred` instead of throwing. If
    /// `randomizesSeed` is set and `keepsSeed` is not, first chooses a random seed.
    std::optional<GenerationSpec> tryCreateSpecForNextGeneration(bool randomizesSeed = true);

    void generateMaze();
    /// Generates `spec` without animation, and copies its seed to the settings.
    void generateSelectedVariation(const GenerationSpec& spec);
    /// Generates on the grid of `maze`, which holds a route as locked passages.
    void generateMazeAroundDrawnRoute(const Maze& maze, const QString& description);
    void regenerateSelectedCells();
    void createBlankOrFullyWalledMaze(bool isWalled);
    void startMazeResizeTask(const ResizeMargins& margins, bool carvesNewCells);

signals:
    // Emitted for changes made other than through `setPanelState`.
    void gridChanged();
    void parametersChanged();
    void seedChanged();
    void endpointStrategyChanged();

    void errorOccurred(const QString& message);

private:
    void startMazeGenerationTask(const GenerationSpec& spec, bool isAnimated,
                                 const QString& description);
    void setSeed(uint64_t seed);
    void setEndpointStrategy(const std::string& name);
    void syncPanelStateFromDocument();

    Editor& editor_;
    GeneratePanelState panelState_;
    Maze lastMaze_; ///< The maze that the settings were last synchronized with or generated.
    /// The endpoints and their strategy before the user moved one.
    std::optional<std::pair<Endpoints, std::string>> endpointsBeforeMove_;
};

} // namespace mazewright
