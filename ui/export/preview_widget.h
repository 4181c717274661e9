#pragma once

#include "mazecore/export/preview.h"
#include "ui/jobs/task_runner.h"

#include <QImage>
#include <QWidget>

class QSpinBox;

namespace mazewright {

/// Displays a preview rendered on a worker thread, or an error message, with a page selector.
class PreviewWidget : public QWidget {
    Q_OBJECT

public:
    using PagePreviewFunction = std::function<Preview(int pageIndex, const Progress&)>;

    PreviewWidget();

    void setPagePreviewFunction(PagePreviewFunction factory);
    void showErrorMessage(const QString& message);
    const QImage& image() const { return preview_.image; }
    TaskRunner& taskRunner() { return taskRunner_; }

signals:
    void previewReady(const QString& summary);
    void previewFailed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void startRenderingSelectedPage();

    PagePreviewFunction factory_;
    Preview preview_;
    QString errorMessage_;
    QSpinBox* pageSpinBox_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
