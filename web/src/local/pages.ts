export { CoursePage } from './course-page.js';
export { LocalPage } from './local-page.js';
