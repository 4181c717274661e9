#include "ui/export/preview_widget.h"

#include "mazecore/render/render_style.h"
#include "ui/widgets/forms.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSpinBox>

namespace mazewright {

namespace {

QBrush createCheckerboardBrush() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, 0xDDDDDD);
    painter.fillRect(8, 8, 8, 8, 0xDDDDDD);
    painter.end();
    return tile;
}

} // namespace

PreviewWidget::PreviewWidget() : pageSpinBox_(createSpinBox("previewPage", 1, 1, 1)) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(440, 420);
    pageSpinBox_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    pageSpinBox_->setAccessibleName(tr("Page"));
    pageSpinBox_->setAlignment(Qt::AlignCenter);
    pageSpinBox_->hide();
    (new QVBoxLayout(this))->addWidget(pageSpinBox_, 0, Qt::AlignBottom | Qt::AlignHCenter);
    connect(pageSpinBox_, &QSpinBox::valueChanged, this,
            &PreviewWidget::startRenderingSelectedPage);
    connect(&taskRunner_, &TaskRunner::taskFailed, this, &PreviewWidget::showErrorMessage);
}

void PreviewWidget::setPagePreviewFunction(PagePreviewFunction factory) {
    factory_ = std::move(factory);
    startRenderingSelectedPage();
}

void PreviewWidget::startRenderingSelectedPage() {
    taskRunner_.cancelAllAndEnqueue(
        [factory = factory_, pageIndex = pageSpinBox_->value() - 1](const TaskContext& task) {
            return factory(pageIndex, task.progress);
        },
        [this](Preview preview) {
            preview_ = std::move(preview);
            const QSignalBlocker blocker(pageSpinBox_);
            pageSpinBox_->setMaximum(preview_.pageCount);
            pageSpinBox_->setSuffix(QString(" / %1").arg(preview_.pageCount));
            pageSpinBox_->setVisible(preview_.pageCount > 1);
            update();
            emit previewReady(
                (preview_.summary + '\n' + formatTruncatedWarningList(preview_.warnings))
                    .trimmed());
        });
}

void PreviewWidget::showErrorMessage(const QString& message) {
    taskRunner_.cancelAllTasks();
    preview_ = {};
    errorMessage_ = message;
    pageSpinBox_->hide();
    update();
    emit previewFailed();
}

void PreviewWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), blendColors(palette().color(QPalette::Window), Qt::gray, 0.25));
    const QRect availableRect = rect().adjusted(
        14, 14, -14, pageSpinBox_->isVisible() ? -pageSpinBox_->height() - 18 : -14);
    const QImage& image = preview_.image;
    if (image.isNull()) {
        painter.drawText(availableRect.adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         errorMessage_);
        return;
    }
    const double fitScale = std::min(double(availableRect.width()) / image.width(),
                                     double(availableRect.height()) / image.height());
    const double zoom = fitScale >= 1 && preview_.isExact ? std::floor(fitScale) : fitScale;
    QRect target({}, (image.size() * zoom).expandedTo({1, 1}));
    target.moveCenter(availableRect.center());
    painter.fillRect(target, createCheckerboardBrush());
    painter.drawImage(target,
                      image.scaled(target.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                   zoom < 1 || !preview_.isExact ? Qt::SmoothTransformation
                                                                 : Qt::FastTransformation));
}

} // namespace mazewright
