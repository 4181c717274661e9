#pragma once

#include "mazecore/import/loader.h"
#include "ui/jobs/task_runner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;
class QTabWidget;

namespace mazewright {

class ImageView;

/// Dialog for correcting the maze recognized in an image, or for finding a route between two pixels
/// of the image.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(LoadResult loadResult, QWidget* parent);

    /// Includes the user's corrections once the dialog is accepted.
    const LoadResult& reviewedLoadResult() const { return loadResult_; }
    bool hasUserCorrections() const { return isCorrected_; }
    const QPolygonF& routePolyline() const { return routePolyline_; }
    TaskRunner& taskRunner() { return taskRunner_; }

    void reject() override;

signals:
    void saveImageRequested(const QImage& image, const QPolygonF& route);

private:
    QWidget* createGridCorrectionTab();
    QWidget* createSolveOnImageTab();
    bool isGridCorrectionTabActive() const;
    void restartRecognition();
    void toggleWallAt(QPointF pixel);
    void addEndpointAndFindRoute(QPointF pixel);
    void updateOverlayStatusAndButton();

    LoadResult loadResult_;
    QPolygonF gridCorners_;
    QPolygonF endpoints_;
    QPolygonF routePolyline_;
    QString errorMessage_;
    bool isCorrected_ = false;
    /// Wall states set by the user; reapplied after a new recognition with the same grid size.
    std::map<EdgeId, bool> wallOverrides_;
    QSize overrideGridSize_;
    ImageView* imageView_;
    QTabWidget* tabs_;
    QSpinBox* columnsSpinBox_;
    QSpinBox* rowsSpinBox_;
    QCheckBox* tilesCheckBox_;
    QLabel* statusLabel_;
    QPushButton* confirmButton_ = nullptr;
    TaskRunner taskRunner_;
};

/// Returns one translated sentence per import warning, and one if the endpoints were assumed.
QStringList formatImportWarnings(const ImportResult& importResult);

} // namespace mazewright
